#include "app/window/board/backdrop.h"

#include "app/render/ground/ground_style.h"
#include "app/render/map/board_painter.h"
#include "app/render/map/marker_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/window/kit/theme.h"

namespace terrain {
namespace {

bool differ_only_in_pieces(const Board& one, const Board& other) {
  return one.land == other.land && one.coast == other.coast && one.ground == other.ground &&
         one.look_seed == other.look_seed && one.grid == other.grid && one.unit == other.unit &&
         one.routes == other.routes && one.zones == other.zones;
}

Sprite ground_in(const Box& part, const Viewport& viewport, const Board& board, const Scenery& scenery,
                 const Theme& theme) {
  return {viewport, part.within(board.table().grown(2.2 * lettering_unit(board))), theme.stage, [&](QPainter& onto) {
            paint_landscape(onto, scenery);
            paint_sector_numbers(onto, board);
            paint_zones(onto, board, Style::Colour);
            paint_frame(onto, board);
            paint_square_names(onto, board, theme.quiet, -viewport.turn());
          }};
}

}  // namespace

void Backdrop::paint(QPainter& painter, const Viewport& viewport, const Board& board) {
  const bool fits = kept_ && kept_->board.table() == board.table();
  const bool is_sharp = fits && kept_->sprite.viewport == viewport;
  if (!is_sharp) painter.fillRect(viewport.on_screen(board.table()), ground_style(board.ground).usual);
  if (fits) kept_->sprite.paint(painter, viewport);
  if (job_.is_running() || viewport.is_moving) return;
  if (!is_sharp || kept_->stage != current_theme().stage || !differ_only_in_pieces(kept_->board, board)) {
    draw(viewport, board, nullptr);
  } else if (kept_->board.pieces != board.pieces) {
    draw(viewport, board, kept_);
  }
}

void Backdrop::draw(const Viewport& viewport, const Board& board, std::shared_ptr<const Picture> patched) {
  const auto work = [viewport, board, old = std::move(patched), theme = current_theme()](const Progress& progress) {
    const Scenery scenery(board);
    Sprite whole = old ? old->sprite : ground_in(kBoundless, viewport, board, scenery, theme);
    for (const Box& part : old ? differences(old->scenery, scenery) : std::vector<Box>()) {
      progress.check();
      const Sprite patch = ground_in(part, viewport, board, scenery, theme);
      if (!patch.pixels.isNull()) QPainter(&whole.pixels).drawImage(patch.corner - whole.corner, patch.pixels);
    }
    return std::make_shared<const Picture>(Picture{board, theme.stage, scenery, whole});
  };
  job_.start(work, [this](std::shared_ptr<const Picture> picture) {
    kept_ = std::move(picture);
    repaint_();
  });
}

}  // namespace terrain
