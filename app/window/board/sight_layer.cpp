#include "app/window/board/sight_layer.h"

#include <algorithm>
#include <utility>

#include "app/render/map/labels.h"
#include "app/render/paint/text_painter.h"

namespace terrain {
namespace {

constexpr int kMostPointsAtOnce = 2000;
/// Hundreds of pieces are as slow as a large table.
constexpr std::size_t kMostPiecesAtOnce = 100;

void paint_eye(QPainter& painter, Point at, double unit) {
  paint_shape(painter, circle_path(at, 0.4 * unit), palette::kPaper, round_pen(palette::kLettering, 0.14 * unit));
}

}  // namespace

void SightLayer::cancel() {
  job_.cancel();
  show({});
}

void SightLayer::work_out(const Board& board) {
  const auto work = [board, with_lanes = overlay.lanes](const Progress& progress) {
    return Figures{sight_of(board, [&progress] { progress.check(); }),
                   with_lanes ? longest_lanes(board) : std::vector<Lane>()};
  };
  // Lines to and from hills are tried one by one, so six hills about double the work.
  const auto hills = std::ranges::count_if(board.pieces, [](const Piece& piece) { return piece.traits.is_hill; });
  if (mesh_size(board.land) * (6 + hills) / 6 <= kMostPointsAtOnce && board.pieces.size() <= kMostPiecesAtOnce) {
    job_.cancel();
    show(work({}));
  } else {
    job_.start(work, std::bind_front(&SightLayer::show, this));
    show({});
  }
}

void SightLayer::show(std::optional<Figures> figures) {
  figures_ = std::move(figures);
  emit changed();
}

void SightLayer::paint(QPainter& painter, const Board& board) const {
  painter.setRenderHint(QPainter::Antialiasing);
  const Board& present = dragged ? *dragged : board;
  if (figures_ && overlay.exposure) paint_exposure(painter, present, figures_->sight, Style::Colour);
  if (follows_pointer && eye) {
    paint_hidden(painter, present, *eye);
    paint_eye(painter, *eye, lettering_unit(board));
  }
  if (figures_ && overlay.lanes) paint_lanes(painter, board, figures_->lanes, Style::Colour);
}

void SightLayer::paint_keys(QPainter& painter, Point bottom_left, double size) const {
  const Lettering words = set_in(Face::Plain, size, Style::Colour);
  Point next = bottom_left + (Point{1, -2.3} * size);
  // Paints the next card up, and gives the middle of its left edge.
  const auto new_card = [&](double width) {
    paint_shape(painter, box_path(Box{0, -1.3 * size, width, 1.3 * size}.moved(next), size / 2), palette::kPaper,
                round_pen(palette::kStone, 1));
    return std::exchange(next, next - Point{0, 3 * size});
  };
  // The same for a card with words, which gives the box for their sample.
  const auto new_sample = [&](const QString& text) {
    const Point left = new_card(text_width(text, words) + (4.6 * size));
    paint_text(painter, text, left + Point{3.7 * size, 0}, words, Qt::AlignLeft);
    return box_round(left + Point{1.9 * size, 0}, Point{1.1, 0.7} * size);
  };
  if (overlay.exposure) paint_exposure_key(painter, new_card((kExposureKeyWidth - 1) * size), size, Style::Colour);
  if (follows_pointer) {
    const Box sample = new_sample(tr("A model here is hidden from one at the pointer"));
    for (const QColor& ink : {palette::kGround, kHiddenInk}) fill_shape(painter, box_path(sample), ink);
  }
  if (overlay.lanes) {
    const Box sample = new_sample(tr("A clear line from edge to edge"));
    const Point reach{sample.width() / 2, 0};
    stroke_shape(painter, line_path(sample.centre() - reach, sample.centre() + reach),
                 flat_pen(palette::kBad, size / 4));
  }
}

}  // namespace terrain
