#include "app/window/board/lookout.h"

#include <QtConcurrentRun>

namespace terrain {
namespace {

constexpr int kMostPointsAtOnce = 2000;
/// Hundreds of pieces are as slow as a large table.
constexpr std::size_t kMostPiecesAtOnce = 100;

std::shared_ptr<const Lookout::Outlook> outlook_on(const Board& board, bool with_lanes,
                                                   const std::function<bool()>& is_wanted) {
  std::optional<Sight> sight = sight_of(board, is_wanted);
  if (!sight) return nullptr;
  return std::make_shared<const Lookout::Outlook>(
      Lookout::Outlook{*std::move(sight), with_lanes ? longest_lanes(board) : std::vector<Lane>()});
}

}  // namespace

Lookout::Lookout() {
  connect(&work_, &QFutureWatcherBase::finished, this, [this] {
    if (!is_wanted_->exchange(false)) return;
    outlook_ = work_.result();
    emit changed();
  });
}

Lookout::~Lookout() {
  *is_wanted_ = false;
  work_.waitForFinished();
}

void Lookout::look_away() {
  *is_wanted_ = false;
  outlook_.reset();
  emit changed();
}

void Lookout::look_at(const Board& board, bool with_lanes) {
  *is_wanted_ = false;
  outlook_.reset();
  if (mesh_size(board.table) <= kMostPointsAtOnce && board.pieces.size() <= kMostPiecesAtOnce) {
    outlook_ = outlook_on(board, with_lanes, [] { return true; });
  } else {
    is_wanted_ = std::make_shared<std::atomic_bool>(true);
    work_.setFuture(
        QtConcurrent::run(outlook_on, board, with_lanes, std::function([flag = is_wanted_] { return flag->load(); })));
  }
  emit changed();
}

}  // namespace terrain
