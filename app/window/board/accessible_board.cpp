#include "app/window/board/accessible_board.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>
#include "app/window/board/score_pill.h"
#include "app/window/kit/tr.h"
#include "core/analysis/measurements.h"
#include "core/base/text.h"

namespace terrain {
namespace {

/// A square, a loose piece, a route or the shore.
struct BoardPart {
  QString name;
  QString value;
  Box box;
  bool is_selected = false;
};

QString contents_in_words(const Snapshot& state, Square square) {
  const Board& board = state.plan.board;
  QStringList words;
  for (const Piece* piece : board.pieces_in(square))
    words << to_qt(piece->name + ", " + piece->kind_name + ", " + signed_number(piece->value));
  for (const CardOnBoard& card : state.cards) {
    if (card.square != square) continue;
    if (card.is_face_down()) words << tr("A face-down card");
    if (card.face) words << to_qt(card.face->name());
    if (card.tile) words << to_qt(card.tile->name);
  }
  if (words.isEmpty() && board.grid.has_squares()) words << tr("Open ground");
  if (board.locked_squares.contains(square)) words << tr("locked");
  return words.join("; ");
}

std::vector<BoardPart> parts_of(const BoardView& view) {
  const Board& board = view.state().plan.board;
  const QString locked = "; " + tr("locked");
  std::vector<BoardPart> parts;
  for (const Square square : board.grid.squares())
    parts.push_back({to_qt(board.grid.name_of(square)), contents_in_words(view.state(), square), board.box_of(square),
                     view.selection().square() == square});
  for (const Measurements& measurements : measurements_of(board)) {
    const Piece* piece = measurements.piece ? board.find(*measurements.piece) : nullptr;
    if (measurements.is_on_line() || (piece != nullptr && piece->square())) continue;
    const QString value = tr("%1, %2, %3 across, %4 down")
                              .arg(to_qt(measurements.kind), to_qt(measurements.size), to_qt(measurements.across),
                                   to_qt(measurements.down));
    parts.push_back({to_qt(measurements.name), value + (piece != nullptr && piece->has_own_lock() ? locked : ""),
                     piece != nullptr ? bounds(*piece->outline) : Box{}.grown(1.5).moved(measurements.at),
                     piece != nullptr && view.selection().piece() == piece});
  }
  for (const Route& route : board.routes) {
    parts.push_back({to_qt(capitalised(route.kind->id)),
                     to_qt(board.unit.length_text(line_length(*route.points))) + (route.locked ? locked : ""),
                     bounds(*route.points), view.selection().route() == &route});
  }
  if (board.coast) {
    const QString sea =
        tr("%1, with the sea on the %2 edge").arg(to_qt(board.coast->shape), to_qt(name_of(board.coast->sea_edge)));
    parts.push_back({tr("Shore"), sea + (board.coast->locked ? locked : ""), bounds(view.selection().shore_handles()),
                     view.selection().is_shore()});
  }
  return parts;
}

class AccessiblePart : public QAccessibleInterface {
 public:
  AccessiblePart(BoardView& view, std::size_t index) : view_(&view), index_(index) {}

  [[nodiscard]] bool isValid() const override { return !view_.isNull(); }
  [[nodiscard]] QObject* object() const override { return nullptr; }
  [[nodiscard]] QWindow* window() const override { return view_->window()->windowHandle(); }
  [[nodiscard]] QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
  [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
  [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
  [[nodiscard]] int childCount() const override { return 0; }
  [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
  [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
  [[nodiscard]] QRect rect() const override { return view_->on_screen(part().box); }
  void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}

  [[nodiscard]] QString text(QAccessible::Text which) const override {
    if (which == QAccessible::Name) return part().name;
    // Some screen readers speak a description where they would pass over a value.
    return which == QAccessible::Value || which == QAccessible::Description ? part().value : QString();
  }

  [[nodiscard]] QAccessible::State state() const override {
    QAccessible::State state;
    state.focusable = state.selectable = 1;
    state.selected = part().is_selected ? 1 : 0;
    state.focused = part().is_selected && view_->hasFocus() ? 1 : 0;
    return state;
  }

 private:
  [[nodiscard]] BoardPart part() const {
    const std::vector<BoardPart> parts = parts_of(*view_);
    return index_ < parts.size() ? parts[index_] : BoardPart{};
  }

  QPointer<BoardView> view_;
  std::size_t index_;
};

/// Its children are the four scores, and then the parts of the board.
class AccessibleBoard : public QAccessibleWidget {
 public:
  explicit AccessibleBoard(BoardView& view) : QAccessibleWidget(&view, QAccessible::List), view_(view) {}
  Q_DISABLE_COPY_MOVE(AccessibleBoard)
  ~AccessibleBoard() override {
    for (QAccessibleInterface* part : parts_) QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(part));
  }

  [[nodiscard]] int childCount() const override {
    return QAccessibleWidget::childCount() + static_cast<int>(parts_of(view_).size());
  }

  [[nodiscard]] QAccessibleInterface* child(int index) const override {
    const int widgets = QAccessibleWidget::childCount();
    if (index < widgets || index >= childCount()) return QAccessibleWidget::child(index);
    while (std::ssize(parts_) <= index - widgets)
      QAccessible::registerAccessibleInterface(parts_.emplace_back(new AccessiblePart(view_, parts_.size())));
    return parts_[static_cast<std::size_t>(index - widgets)];
  }

  [[nodiscard]] int indexOfChild(const QAccessibleInterface* wanted) const override {
    for (int index = 0; index < childCount(); ++index) {
      if (child(index) == wanted) return index;
    }
    return -1;
  }

  [[nodiscard]] QAccessibleInterface* focusChild() const override {
    const std::vector<BoardPart> parts = parts_of(view_);
    const auto selected = std::ranges::find_if(parts, &BoardPart::is_selected);
    return selected == parts.end()
               ? nullptr
               : child(QAccessibleWidget::childCount() + static_cast<int>(selected - parts.begin()));
  }

 private:
  BoardView& view_;
  /// Qt owns the parts, and knows them by these ids.
  mutable std::vector<QAccessibleInterface*> parts_;
};

class AccessibleScore : public QAccessibleWidget {
 public:
  explicit AccessibleScore(QWidget* pill) : QAccessibleWidget(pill, QAccessible::Indicator) {}

  [[nodiscard]] QString text(QAccessible::Text which) const override {
    return QAccessibleWidget::text(which == QAccessible::Value ? QAccessible::Description : which);
  }
};

QAccessibleInterface* interface_for(const QString& /*class_name*/, QObject* object) {
  if (auto* board = qobject_cast<BoardView*>(object)) return new AccessibleBoard(*board);
  auto* pill = qobject_cast<ScorePill*>(object);
  return pill != nullptr ? new AccessibleScore(pill) : nullptr;
}

}  // namespace

void describe_board_to_screen_readers() { QAccessible::installFactory(interface_for); }

void announce_selection(BoardView& board) {
  if (!QAccessible::isActive()) return;
  if (QAccessibleInterface* selected = QAccessible::queryAccessibleInterface(&board)->focusChild()) {
    QAccessibleEvent focus(selected, QAccessible::Focus);
    QAccessible::updateAccessibility(&focus);
  }
}

}  // namespace terrain
