#include "app/window/board/backdrop.h"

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

}  // namespace

void Backdrop::paint(QPainter& painter, const Sprites& sprites, const Board& board, Degrees turn) {
  const Theme theme = current_theme();
  const auto drawn = [&](const Scenery& scenery, const Box& part) {
    return sprites.drawn(part.within(board.table().grown(2.2 * lettering_unit(board))), theme.stage,
                         [&](QPainter& onto) {
                           paint_landscape(onto, scenery);
                           paint_sector_numbers(onto, board);
                           paint_zones(onto, board, Style::Colour);
                           paint_frame(onto, board);
                           paint_square_names(onto, board, theme.quiet, turn);
                         });
  };
  if (!kept_ || kept_->stage != theme.stage || !differ_only_in_pieces(kept_->board, board)) {
    const Scenery scenery(board);
    kept_ = Kept{board, theme.stage, scenery, drawn(scenery, kBoundless)};
  } else if (kept_->board.pieces != board.pieces) {
    const Scenery scenery(board);
    QPainter onto(&kept_->sprite.pixels);
    for (const Box& part : differences(kept_->scenery, scenery)) {
      const Sprites::Sprite patch = drawn(scenery, part);
      onto.drawPixmap(patch.corner - kept_->sprite.corner, patch.pixels);
    }
    kept_->board = board;
    kept_->scenery = scenery;
  }
  painter.drawPixmap(kept_->sprite.corner, kept_->sprite.pixels);
}

}  // namespace terrain
