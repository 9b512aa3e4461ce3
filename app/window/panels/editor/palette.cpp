#include "app/window/panels/editor/palette.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <algorithm>
#include <limits>
#include <tuple>

#include "app/window/kit/fields.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/edits/descriptions.h"

namespace terrain {
namespace {

/// The piece of just that name comes first, then those whose names start with the words, and then those that have them.
int rank_for(const PieceTile& tile, const QString& words) {
  const QString name = tile.accessibleName();
  if (words.isEmpty() || name.compare(words, Qt::CaseInsensitive) == 0) return 0;
  if (name.startsWith(words, Qt::CaseInsensitive)) return 1;
  return name.contains(words, Qt::CaseInsensitive) ? 2 : 3;
}

}  // namespace

Palette::Palette(WindowParts& parts, QWidget* parent)
    : QScrollArea(parent),
      parts_(parts),
      nothing_(new_label("quiet", sheet_,
                         tr("No piece has that name. For a bridge or a ford, click a crossing, or "
                            "right-click the river."))) {
  with_name(this, "palette", tr("Palette of pieces"));
  setWidget(sheet_);
  setFrameShape(NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void Palette::fill(const Plan& plan) {
  for (const Group& group : groups_) {
    delete group.title;
    qDeleteAll(group.tiles);
  }
  groups_.clear();
  rule_set_ = plan.rule_set;
  ground_ = plan.board.ground;
  for (const TerrainKind& kind : kinds_in_use(plan.board, plan.rules())) add_group(plan, kind, true);
  for (const TerrainKind& kind : kinds_from_elsewhere(plan.board, plan.rules())) add_group(plan, kind, false);
}

void Palette::add_group(const Plan& plan, const TerrainKind& kind, bool is_own) {
  const bool scores = plan.info().has_points() && (!kind.loose || kind.value != 0);
  const QString name = is_own ? to_qt(capitalised(kind.name)) : tr("More: %1").arg(to_qt(kind.name));
  Group& group = groups_.emplace_back(Group{
      kind,
      is_own,
      new_label("strong", sheet_, name + (scores ? "  " + to_qt(worth_text(kind, plan.board, plan.rules())) : "")),
      {}});
  group.title->setWordWrap(false);
  group.title->setAlignment(Qt::AlignBottom);
  for (const std::string& type : kind.types)
    group.tiles.push_back(new PieceTile(parts_, kind, plan.rules().type(type), sheet_));
}

void Palette::show_for(const Plan& plan, const Piece* selected, const std::optional<Brush>& brush) {
  const bool is_new = groups_.empty() || &*rule_set_ != &*plan.rule_set || ground_ != plan.board.ground;
  if (is_new) fill(plan);
  const std::string marked = selected != nullptr ? selected->type : brush.value_or(Brush()).piece.type;
  PieceTile* newly_marked = nullptr;
  for (const Group& group : groups_) {
    for (PieceTile* tile : group.tiles) {
      const PieceType& type = plan.rules().type(tile->choice().type);
      if (type.id == marked && !tile->is_current()) newly_marked = tile;
      tile->show_state(type.id == marked, type.in_collection ? std::optional(left_of(type, plan.board)) : std::nullopt);
    }
  }
  const Drawn drawn = brush.value_or(Brush()).drawn;
  if (std::exchange(drawn_, drawn) != drawn) verticalScrollBar()->setValue(0);
  lay_out();
  if (newly_marked != nullptr && !brush) ensureWidgetVisible(newly_marked, 0, ems(*this, 2));
}

void Palette::search(const QString& words) {
  words_ = words.toStdString();
  verticalScrollBar()->setValue(0);
  lay_out();
}

PieceTile* Palette::first_tile() const {
  const auto current = words_.empty() ? std::ranges::find_if(shown_, &PieceTile::is_current) : shown_.end();
  const auto first = current != shown_.end() ? current : std::ranges::find_if(shown_, &PieceTile::isEnabled);
  return first != shown_.end() ? *first : nullptr;
}

std::vector<const Palette::Group*> Palette::groups_in_order() const {
  std::vector<const Group*> order = mapped(groups_, [](const Group& group) { return &group; });
  // A search for "barrels" means the barrels before the crates and barrels.
  const auto rank_of = [words = to_qt(words_).trimmed()](const Group* group) {
    return std::ranges::min(mapped(group->tiles, [&words](const PieceTile* tile) { return rank_for(*tile, words); }));
  };
  std::ranges::sort(order, {}, [&](const Group* group) {
    return std::tuple{rank_of(group), !group->is_own, group->kind.loose && rule_set_->info.grid.has_squares(), group};
  });
  return order;
}

std::vector<PieceTile*> Palette::wanted_of(const Group& group) const {
  std::vector<PieceTile*> tiles = group.tiles;
  if (words_.empty() && drawn_ == Drawn::Never) return tiles;
  std::erase_if(tiles, [&](const PieceTile* tile) {
    const PieceType& type = rule_set_->rules.type(tile->choice().type);
    return (drawn_ != Drawn::Never && how_drawn(type) != drawn_) || !matches_search(words_, group.kind, type);
  });
  std::ranges::sort(tiles, {}, [&, words = to_qt(words_).trimmed()](PieceTile* tile) {
    return std::pair{rank_for(*tile, words), find_in(group.tiles, tile)};
  });
  return tiles;
}

void Palette::lay_out() {
  const int columns = std::max(2, viewport()->width() / ems(*this, 5.2));
  const QSize cell(viewport()->width() / columns, ems(*this, 6.1));
  // The few things that the line tool draws need no headings.
  const bool has_titles = drawn_ != Drawn::AsLine;
  const int title_height = has_titles ? ems(*this, 1.7) : 0;
  shown_.clear();
  // A small group stands beside the one before it, where the row has room.
  int column = 0;
  int top = 0;
  int bottom = 0;
  for (const Group* group : groups_in_order()) {
    const std::vector<PieceTile*> tiles = wanted_of(*group);
    for (PieceTile* tile : group->tiles) tile->setVisible(is_among(tile, tiles));
    group->title->setVisible(has_titles && !tiles.empty());
    if (tiles.empty()) continue;
    const auto count = static_cast<int>(tiles.size());
    const int span = has_titles ? std::max({2, count, 1 + (group->title->sizeHint().width() / cell.width())}) : count;
    if (has_titles && column + span > columns) {
      column = 0;
      top = bottom;
    }
    group->title->setGeometry((column * cell.width()) + ems(*this, 0.25), top, span * cell.width(), title_height);
    int place = column;
    for (PieceTile* tile : tiles) {
      tile->setGeometry(
          {{place % columns * cell.width(), top + title_height + (place / columns * cell.height())}, cell});
      bottom = tile->geometry().bottom() + 1;
      shown_.push_back(tile);
      ++place;
    }
    column += span;
  }
  // Tab stops once in the palette, and the arrows go on from there.
  const PieceTile* stop = first_tile();
  for (PieceTile* tile : shown_) tile->setFocusPolicy(tile == stop ? Qt::TabFocus : Qt::NoFocus);
  nothing_->setVisible(shown_.empty() && !words_.empty());
  nothing_->setGeometry(0, 0, viewport()->width(), cell.height());
  sheet_->resize(viewport()->width(), std::max(bottom, cell.height()));
}

void Palette::resizeEvent(QResizeEvent* event) {
  QScrollArea::resizeEvent(event);
  lay_out();
  if (PieceTile* tile = first_tile(); tile != nullptr && tile->is_current())
    ensureWidgetVisible(tile, 0, ems(*this, 2));
}

void Palette::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const auto focused = std::ranges::find_if(shown_, &PieceTile::hasFocus);
  if (key < Qt::Key_Left || key > Qt::Key_Down || focused == shown_.end()) {
    QScrollArea::keyPressEvent(event);
    return;
  }
  // The keys are numbered left, up, right, down. Left and right run on from row to row.
  const Point way = heading(270 + (90.0 * (key - Qt::Key_Left)));
  PieceTile* nearest = nullptr;
  double least = std::numeric_limits<double>::max();
  for (auto tile = shown_.begin(); tile != shown_.end(); ++tile) {
    const Point step = key == Qt::Key_Left || key == Qt::Key_Right ? Point{static_cast<double>(tile - focused), 0}
                                                                   : from_qt((*tile)->pos() - (*focused)->pos());
    const double cost = dot(step, way) + (std::abs(cross(step, way)) / 4);
    if ((*tile)->isEnabled() && dot(step, way) > 0.5 && cost < least) {
      least = cost;
      nearest = *tile;
    }
  }
  if (nearest == nullptr) return;
  nearest->setFocus();
  ensureWidgetVisible(nearest, 0, ems(*this, 2));
}

}  // namespace terrain
