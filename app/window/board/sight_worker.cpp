#include "app/window/board/sight_worker.h"
#include "app/window/kit/background_job.h"

#include <QtConcurrentRun>

namespace terrain {
namespace {

constexpr int kMostPointsAtOnce = 2000;
/// Hundreds of pieces are as slow as a large table.
constexpr std::size_t kMostPiecesAtOnce = 100;

std::shared_ptr<const SightWorker::SightResult> sight_result(const Board& board, bool with_lanes,
                                                             const std::function<bool()>& is_wanted) {
  std::optional<Sight> sight = sight_of(board, is_wanted);
  if (!sight) return nullptr;
  return std::make_shared<const SightWorker::SightResult>(
      SightWorker::SightResult{*std::move(sight), with_lanes ? longest_lanes(board) : std::vector<Lane>()});
}

}  // namespace

SightWorker::SightWorker() {
  connect(&work_, &QFutureWatcherBase::finished, this, [this] {
    if (!std::exchange(is_busy_, false) || work_.isCanceled()) return;
    result_ = work_.result();
    emit changed();
  });
}

SightWorker::~SightWorker() {
  work_.cancel();
  work_.waitForFinished();
}

void SightWorker::cancel() {
  work_.cancel();
  is_busy_ = false;
  result_.reset();
  emit changed();
}

void SightWorker::start(const Board& board, bool with_lanes) {
  using Result = std::shared_ptr<const SightResult>;
  work_.cancel();
  is_busy_ = mesh_size(board.table) > kMostPointsAtOnce || board.pieces.size() > kMostPiecesAtOnce;
  result_ = is_busy_ ? nullptr : sight_result(board, with_lanes, [] { return true; });
  if (is_busy_) {
    work_.setFuture(run_in_background<Result>([board, with_lanes](QPromise<Result>& promise) {
      promise.addResult(sight_result(board, with_lanes, [&promise] { return !promise.isCanceled(); }));
    }));
  }
  emit changed();
}

}  // namespace terrain
