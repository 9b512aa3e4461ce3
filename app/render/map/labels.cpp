#include "app/render/map/labels.h"

#include <QStringList>
#include <algorithm>
#include <map>

#include <QObject>
#include <limits>
#include <numeric>
#include "app/render/map/label_placer.h"
#include "app/render/map/marker_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/render/paint/paths.h"
#include "core/analysis/balance/standing.h"
#include "core/analysis/measurements.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/play/edits/descriptions.h"
#include "core/steps/spin_wind.h"

namespace terrain {
namespace {

/// With more pieces than this there is no open ground to be found, and only the first have labels.
constexpr std::size_t kMostLabels = 160;
/// A label for a roadside or for scatter is this much smaller.
constexpr double kSlightShare = 0.8;

/// A label does not say the same thing twice.
QString kind_unless_named(const Piece& piece) {
  const std::optional<std::string> listed = piece.edits().listed_kind;
  const QString kind = to_qt(listed ? with_replaced(*listed, {"-"}, " ") : piece.kind_name);
  return to_qt(piece.name).compare(kind, Qt::CaseInsensitive) != 0 ? kind : "";
}

Point middle_of(const Polygon& corners) {
  return std::accumulate(corners.begin(), corners.end(), Point{}) * (1 / static_cast<double>(corners.size()));
}

/// Hard cover has the colour of a piece that scores, and soft that of one that does not.
void show_cover(Label& label, std::span<const Piece* const> pieces) {
  label.cover = to_qt(cover_given_by(pieces));
  const auto is_hard = [](const Piece* piece) { return worth_of(*piece, Counted::HardCover) > 0; };
  label.value = label.cover.isEmpty() ? std::nullopt : std::optional(std::ranges::any_of(pieces, is_hard) ? 1 : 0);
}

/// All the lettering and the dots that have their places before any label does.
std::vector<Box> fixed_lettering(const Board& board, const LabelRoom& room, const std::vector<Measurements>& rows) {
  std::vector<Box> boxes = room.taken;
  for (const Measurements& row : rows) boxes.push_back(Box{}.grown(kMeasuringDot * room.least_size).moved(row.at));
  for (const Objective& objective : board.objectives) boxes.push_back(objective_box(board, objective));
  if (board.wind) boxes.insert(boxes.end(), {wind_box(board), wind_label(board, room.least_size).box});
  for (const Square sector : board.grid.has_sectors() ? board.grid.squares() : std::vector<Square>())
    boxes.push_back(sector_number_box(board, sector, room.least_size));
  return boxes;
}

class Labeller {
 public:
  Labeller(const Board& board, const LabelRoom& room)
      : board_(board),
        room_(room),
        rows_(room.is_numbered ? measurements_of(board) : std::vector<Measurements>()),
        placer_(board, fixed_lettering(board, room, rows_), room.sideways),
        size_(0.85 * std::pow(lettering_unit(board), 0.6)) {}

  void add_square(Square square) {
    std::vector<const Piece*> pieces = board_.pieces_in(square);
    std::erase_if(pieces, [](const Piece* piece) { return piece->is_placed(); });
    if (pieces.empty()) return;
    int value = 0;
    QStringList names;
    QStringList kinds;
    for (const Piece* piece : pieces) {
      const QString name = to_qt(piece->name);
      names << (names.isEmpty() ? name : name.left(1).toLower() + name.mid(1));
      kinds << kind_unless_named(*piece);
      value += piece->value;
    }
    for (const Piece& garden : board_.pieces) {
      if (!garden.house() || board_.home_of(garden) != square) continue;
      pieces.push_back(&garden);
      kinds << to_qt(garden.kind_name);
    }
    kinds.removeAll("");
    Label label{.name = names.join(", "),
                .kind = (kinds.size() == 1 && pieces.back()->house() ? "+ " : "") + kinds.join(" + "),
                .value = value,
                .square = square};
    if (std::ranges::any_of(pieces, &Piece::wants_room)) label.kind = QObject::tr("%1 (crowded)").arg(label.kind);
    if (board_.goes_by_cover) show_cover(label, pieces);
    add(label, size_, pieces);
  }

  void add_piece(const Piece& piece) {
    const bool is_on_land = board_.land.box().contains(piece.centre);
    const bool is_slight = piece.kind == kScatter || (board_.grid.has_squares() && !piece.square()) || !is_on_land;
    QStringList details{is_on_land && !piece.is_dressing() ? kind_unless_named(piece) : ""};
    if (!is_slight && !piece.square() && !room_.is_numbered)
      details << to_qt(board_.unit.size_text(piece.width, piece.depth));
    if (piece.wants_room()) details << (piece.is_placed() ? QObject::tr("overlaps") : QObject::tr("crowded"));
    details.removeAll("");
    Label label{.name = to_qt(piece.name), .kind = details.join(", "), .piece = piece.id};
    if (piece.square() || (piece.value != 0 && !piece.is_centrepiece())) label.value = piece.value;
    if (board_.goes_by_cover && label.value) show_cover(label, std::array{&piece});
    add(label, size_ * (is_slight ? kSlightShare : 1), {&piece});
  }

  void add_crossing(const Crossing& crossing) {
    const Label label{.mark = mark_of(&Measurements::crossing, crossing.key),
                      .name = to_qt(crossing.name),
                      .kind = to_qt(crossing.kind_name)};
    const Polygon outline = outline_of(crossing);
    placer_.place(wordings_of(label, 0.9 * size_), {&outline});
  }

  /// For a marker, which takes no ground itself.
  void add_marker(const Label& label, const Box& place) {
    const Polygon outline = place.corners();
    placer_.place({measured(label, 0.9 * size_, board_.land.width / 3, room_.least_size)}, {&outline});
  }

  /// Places the labels of the pieces that have been added, and first those that are most hemmed in.
  void place_waiting() {
    for (const auto& [ways_open, each] : waiting_) placer_.place(each.wordings, each.outlines);
    waiting_.clear();
  }

  [[nodiscard]] const std::vector<Label>& labels() const { return placer_.labels(); }

 private:
  struct Waiting {
    std::vector<Label> wordings;
    Outlines outlines;
  };

  /// The number or letter of its row on the sheet, or nothing.
  template <typename Key>
  [[nodiscard]] QString mark_of(std::optional<Key> Measurements::* column, const Key& key) const {
    const Measurements* row = find_in(rows_, key, column);
    return row != nullptr ? to_qt(row->mark) : "";
  }

  void add(Label label, Inches size, const std::vector<const Piece*>& pieces) {
    if (++tried_ > kMostLabels) return;
    QStringList marks;
    Outlines outlines;
    for (const Piece* piece : pieces) {
      outlines.push_back(&*piece->outline);
      marks << mark_of(&Measurements::piece, piece->id);
    }
    marks.removeAll("");
    label.mark = marks.join(',');
    const Waiting waiting{wordings_of(label, size), outlines};
    waiting_.emplace(placer_.ways_open(waiting.wordings.front(), outlines), waiting);
  }

  /// The whole label, and then ones that take less room.
  [[nodiscard]] std::vector<Label> wordings_of(Label label, Inches size) const {
    const auto at_size = [&](Inches letters) { return measured(label, letters, 9 * letters, room_.least_size); };
    std::vector<Label> wordings{at_size(size)};
    if (label.mark.isEmpty()) {
      wordings.push_back(at_size(0.82 * size));
      return wordings;
    }
    label.kind.clear();
    wordings.push_back(at_size(0.85 * size));
    label.name.clear();
    wordings.push_back(at_size(0.85 * size));
    return wordings;
  }

  const Board& board_;
  const LabelRoom& room_;
  std::vector<Measurements> rows_;
  LabelPlacer placer_;
  /// Of the letters of a name.
  Inches size_;
  /// By how many ways round their pieces are open.
  std::multimap<int, Waiting> waiting_;
  std::size_t tried_ = 0;
};

}  // namespace

Inches lettering_unit(const Board& board) {
  return std::sqrt(board.table().width() * board.table().height() / (48 * 36));
}

std::vector<Label> labels_for(const Board& board, const LabelRoom& room) {
  Labeller labeller(board, room);
  const auto place_loose = [&](bool scatter) {
    for (const Piece& piece : board.pieces) {
      if ((!piece.square() || piece.is_placed()) && !piece.house() && (piece.kind == kScatter) == scatter)
        labeller.add_piece(piece);
    }
    labeller.place_waiting();
  };
  // What counts most in play has the first choice of ground.
  for (const Square square : board.grid.squares()) labeller.add_square(square);
  place_loose(false);
  for (const Crossing& crossing : board.crossings) labeller.add_crossing(crossing);
  for (const Objective& objective : board.objectives) {
    const QString name = to_qt(objective.name);
    const QString kind = QObject::tr("objective");
    labeller.add_marker({.name = name, .kind = name.contains(kind, Qt::CaseInsensitive) ? "" : kind},
                        objective_box(board, objective));
  }
  place_loose(true);
  for (const Zone& zone : board.zones) {
    // A line down the middle of the zone, which the label lies on.
    const Box box = bounds(board.outline_of(zone));
    labeller.add_marker({.name = to_qt(zone.name), .kind = QObject::tr("deployment zone")},
                        zone.shape == Zone::Shape::Outline ? Box{}.grown(0.1).moved(middle_of(zone.outline))
                                                           : box.grown(-0.49 * std::min(box.width(), box.height())));
  }
  return labeller.labels();
}

Box wind_box(const Board& board) {
  constexpr Inches kMargin = 0.4;
  const Inches side = std::min(board.coast && board.coast->depth > 0 ? std::min(4.8, board.coast->depth - 1.6) : 7.4,
                               board.land.height / 4);
  const std::optional<Shore> shore = board.shore();
  // At sea pieces keep 8″ from the long edges, so a corner is always free.
  if (!shore) return Box{-side, 0, 0, side}.moved({board.land.width - kMargin, kMargin});
  // It lies on open water, as near to a corner as there is any.
  const Inches half = (side / 2) + kMargin;
  std::pair<double, Box> best{std::numeric_limits<double>::max(), {}};
  for (int step = 0; step < shore->length() - (2 * half) + 1; ++step) {
    const Inches along = std::max(half, shore->length() - half - step);
    const Box box = Box{}.grown(side / 2).moved(shore->place(along, half));
    double cost = (0.02 * std::min(along, shore->length() - along)) +
                  (0.3 * std::max(0.0, half + 0.3 - shore->offshore(box.centre())));
    for (const Piece& piece : board.pieces)
      cost += bounds(*piece.outline).touches(box.grown(kMargin)) ? area_in(*piece.outline, box.grown(kMargin)) : 0;
    if (cost < best.first) best = {cost, box};
  }
  return best.second;
}

Label wind_label(const Board& board, Inches least_size) {
  const Box rose = wind_box(board);
  Label label = label_of(QObject::tr("Wind from %1").arg(to_qt(wind_name(board.wind.value_or(0)))), "",
                         std::max(0.8 * lettering_unit(board), least_size));
  const double side = rose.centre().y < board.table().centre().y ? 1 : -1;
  const Point place = rose.centre() + Point{0, side * (rose.height() + label.box.height() + 0.2) / 2};
  label.box = label.box.moved(board.table().grown(-0.15).room_for(label.box).nearest(place));
  return label;
}

Box sector_number_box(const Board& board, Square sector, Inches least_size) {
  const Inches unit = std::max(lettering_unit(board), least_size / 0.8);
  return Box{0.3 * unit, 0.3 * unit, 4.1 * unit, 1.3 * unit}.moved(
      {board.box_of(sector).left, board.box_of(sector).top});
}

}  // namespace terrain
