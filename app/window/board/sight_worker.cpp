#include "app/window/board/sight_worker.h"

#include <QtConcurrentRun>

namespace terrain {
namespace {

constexpr int kMostPointsAtOnce = 2000;
/// Hundreds of pieces are as slow as a large table.
constexpr std::size_t kMostPiecesAtOnce = 100;

std::shared_ptr<const SightWorker::SightResult> sight_result(const Board& board, bool with_lanes,
                                                             const std::function<bool()>& matches) {
  std::optional<Sight> sight = sight_of(board, matches);
  if (!sight) return nullptr;
  return std::make_shared<const SightWorker::SightResult>(
      SightWorker::SightResult{*std::move(sight), with_lanes ? longest_lanes(board) : std::vector<Lane>()});
}

}  // namespace

SightWorker::SightWorker() {
  connect(&work_, &QFutureWatcherBase::finished, this, [this] {
    if (!is_wanted_->exchange(false)) return;
    result_ = work_.result();
    emit changed();
  });
}

SightWorker::~SightWorker() {
  *is_wanted_ = false;
  work_.waitForFinished();
}

void SightWorker::cancel() {
  *is_wanted_ = false;
  result_.reset();
  emit changed();
}

void SightWorker::start(const Board& board, bool with_lanes) {
  *is_wanted_ = false;
  result_.reset();
  if (mesh_size(board.table) <= kMostPointsAtOnce && board.pieces.size() <= kMostPiecesAtOnce) {
    result_ = sight_result(board, with_lanes, [] { return true; });
  } else {
    is_wanted_ = std::make_shared<std::atomic_bool>(true);
    work_.setFuture(QtConcurrent::run(sight_result, board, with_lanes,
                                      std::function([flag = is_wanted_] { return flag->load(); })));
  }
  emit changed();
}

}  // namespace terrain
