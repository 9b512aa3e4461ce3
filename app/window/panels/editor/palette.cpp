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

Palette::Palette(WindowParts& parts, QWidget* parent)
    : QScrollArea(parent),
      parts_(parts),
      nothing_(new_label("quiet", sheet_,
                         tr("No piece of this rule set has that name. For a bridge or a ford, click a crossing, or "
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
  for (const TerrainKind& kind : kinds_in_use(plan.board, plan.rules())) {
    const bool scores = plan.info().has_points() && (!kind.loose || kind.value != 0);
    Group& group = groups_.emplace_back(Group{
        kind,
        new_label("strong", sheet_,
                  to_qt(capitalised(kind.name) + (scores ? "  " + worth_text(kind, plan.board, plan.rules()) : ""))),
        {}});
    group.title->setWordWrap(false);
    group.title->setAlignment(Qt::AlignBottom);
    for (const std::string& type : kind.types)
      group.tiles.push_back(new PieceTile(parts_, kind, plan.rules().type(type), sheet_));
  }
}

void Palette::show_for(const Plan& plan, const Piece* selected, bool loose_first) {
  const bool is_new = groups_.empty() || &*rule_set_ != &*plan.rule_set || ground_ != plan.board.ground;
  if (is_new) fill(plan);
  PieceTile* newly_marked = nullptr;
  for (const Group& group : groups_) {
    for (PieceTile* tile : group.tiles) {
      const PieceType& type = plan.rules().type(tile->choice().type);
      const bool is_current = selected != nullptr && selected->type == type.id && selected->kind == group.kind.id;
      if (is_current && !tile->is_current()) newly_marked = tile;
      tile->show_state(is_current, type.in_collection ? std::optional(left_of(type, plan.board)) : std::nullopt);
    }
  }
  if (std::exchange(loose_first_, loose_first) != loose_first) verticalScrollBar()->setValue(0);
  lay_out();
  if (newly_marked != nullptr) ensureWidgetVisible(newly_marked, 0, ems(*this, 2));
}

void Palette::search(const QString& words) {
  words_ = words.toStdString();
  lay_out();
}

PieceTile* Palette::first_tile() const {
  const auto current = std::ranges::find_if(shown_, &PieceTile::is_current);
  const auto first = current != shown_.end() ? current : std::ranges::find_if(shown_, &PieceTile::isEnabled);
  return first != shown_.end() ? *first : nullptr;
}

std::vector<const Palette::Group*> Palette::groups_in_order() const {
  std::vector<const Group*> order = mapped(groups_, [](const Group& group) { return &group; });
  // A search for "barrels" means the barrels before the crates and barrels.
  const auto starts_with_search = [words = to_qt(words_).trimmed()](const PieceTile* tile) {
    return tile->accessibleName().startsWith(words, Qt::CaseInsensitive);
  };
  std::ranges::sort(order, {}, [&](const Group* group) {
    return std::tuple{std::ranges::none_of(group->tiles, starts_with_search), group->kind.loose != loose_first_, group};
  });
  return order;
}

void Palette::lay_out() {
  const int columns = std::max(2, viewport()->width() / ems(*this, 5.2));
  const QSize cell(viewport()->width() / columns, ems(*this, 6.1));
  const int title_height = ems(*this, 1.7);
  shown_.clear();
  // A small group stands beside the one before it, where the row has room.
  int column = 0;
  int top = 0;
  int bottom = 0;
  for (const Group* group : groups_in_order()) {
    std::vector<PieceTile*> tiles = group->tiles;
    std::erase_if(tiles, [&](const PieceTile* tile) {
      return !matches_search(words_, group->kind, rule_set_->rules.type(tile->choice().type));
    });
    for (PieceTile* tile : group->tiles) tile->setVisible(is_among(tile, tiles));
    group->title->setVisible(!tiles.empty());
    if (tiles.empty()) continue;
    const int span =
        std::max({2, static_cast<int>(tiles.size()), 1 + (group->title->sizeHint().width() / cell.width())});
    if (column + span > columns) {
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
  nothing_->setVisible(shown_.empty());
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
