#include "app/window/dialogs/picker/piece_picker.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScreen>
#include <algorithm>
#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/wording.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/outline.h"
#include "core/play/picker_options.h"

namespace terrain {
namespace {

constexpr std::size_t kTilesInRow = 9;
/// A group's two lines of text need the width of this many tiles.
constexpr std::size_t kNarrowestGroup = 2;
constexpr LookSeed kTileLook = 7;

/// What the square holds now goes back in the collection, and so is on offer too.
std::vector<TerrainKind> kinds_for_change(Board board, const RuleTables& rules, const Change& change) {
  if (!change.at)
    std::erase_if(board.pieces, [&change](const Piece& piece) { return piece.square() == change.square; });
  std::vector<TerrainKind> kinds = kinds_on_offer(board, rules, change.at.has_value());
  // A large collection would not fit the screen. The kind is what counts in play.
  const std::size_t most = rules.has_collection && kinds.size() > 8 ? 3 : kTilesInRow;
  for (TerrainKind& kind : kinds)
    kind.types.resize(rules.has_collection ? std::min(kind.types.size(), most) : kind.types.size());
  return kinds;
}

/// The kinds, and null for open ground, each in the first row that has room for its tiles.
std::vector<std::vector<const TerrainKind*>> rows_of_kinds(const std::vector<TerrainKind>& on_offer,
                                                           bool with_nothing) {
  std::vector<const TerrainKind*> kinds;
  kinds.reserve(on_offer.size() + 1);
  for (const TerrainKind& kind : on_offer) kinds.push_back(&kind);
  if (with_nothing) kinds.push_back(nullptr);
  std::vector<std::vector<const TerrainKind*>> rows;
  std::vector<std::size_t> used;
  for (const TerrainKind* kind : kinds) {
    const std::size_t tiles = std::max(kNarrowestGroup, kind != nullptr ? kind->types.size() : 1);
    std::size_t row = 0;
    while (row < rows.size() && used[row] + tiles > kTilesInRow) ++row;
    rows.resize(std::max(rows.size(), row + 1));
    used.resize(rows.size());
    rows[row].push_back(kind);
    used[row] += tiles;
  }
  return rows;
}

}  // namespace

PiecePicker::PiecePicker(const Plan& plan, const Asks& asks, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      board_(plan.board),
      rules_(plan.rules()),
      has_points_(plan.info().has_points()),
      kinds_(kinds_for_change(board_, rules_, asks.suggestion.changes.at(asks.change))),
      suggestion_(asks.suggestion),
      change_(asks.change),
      on_hill_(new QCheckBox(tr("On a &hill"), this)),
      as_well_(new QCheckBox(tr("As &well"), this)),
      footer_(new QHBoxLayout) {
  setObjectName("picker");
  setAttribute(Qt::WA_DeleteOnClose);
  // A click outside only closes it, and does not open another for the square under the pointer.
  setAttribute(Qt::WA_NoMouseReplay);
  ensurePolished();
  const Change& current = suggestion_.changes.at(change_);
  QLabel* title = new_label("heading", this);
  title->setWordWrap(false);
  title->setText(asks.title);
  QLabel* now = new_label("small", this);
  now->setWordWrap(false);
  now->setText(tr("The gaps, top–bottom and left–right, are now %1")
                   .arg(gaps_text(current.at ? score_after(board_, rules_, suggestion_) : score(board_))));
  now->setVisible(has_points_);

  QBoxLayout* header = new_row({Stretched{title}});
  header->addWidget(now, 0, Qt::AlignVCenter);
  QBoxLayout* column = new_column({header}, this);
  column->setContentsMargins(ems(*this, 0.9), ems(*this, 0.8), ems(*this, 0.9), ems(*this, 0.8));
  column->setSpacing(ems(*this, 0.35));
  for (const std::vector<const TerrainKind*>& kinds : rows_of_kinds(kinds_, asks.offers_nothing)) {
    auto* row = new QHBoxLayout;
    row->setSpacing(ems(*this, 1.1));
    for (const TerrainKind* kind : kinds) row->addWidget(add_group(kind));
    row->addStretch();
    column->addLayout(row);
  }
  if (kinds_.empty()) {
    QLabel* bare = new_label("quiet", this, tr("Nothing that could go here is left on the shelf."));
    column->addWidget(bare);
  }
  add_parts(*footer_, {on_hill_, as_well_, Stretched{}});
  as_well_->hide();
  as_well_->setToolTip(tr("Keep what is here, and add a second piece that scores too"));
  connect(as_well_, &QCheckBox::toggled, this, &PiecePicker::show_effects);
  column->addLayout(footer_);

  on_hill_->installEventFilter(this);
  on_hill_->setChecked(has_hill(current.to, rules_));
  on_hill_->setVisible(rules_.find_hill() != nullptr);
  connect(on_hill_, &QCheckBox::toggled, this, [this](bool on_hill) {
    suggestion_ = with_piece(suggestion_, change_, with_hill(suggestion_.changes[change_].to, on_hill, rules_));
    show_effects();
    emit hill_toggled(suggestion_);
  });
  show_effects();
}

QWidget* PiecePicker::add_group(const TerrainKind* kind) {
  auto* box = new QWidget(this);
  const Group group{kind, new_label("strong", box), new_label("small", box)};
  auto* column = new QVBoxLayout(box);
  column->setContentsMargins({});
  column->setSpacing(1);
  for (QLabel* label : {group.title, group.effect}) {
    label->setWordWrap(false);
    label->setIndent(ems(*this, 0.22));
    column->addWidget(label);
  }
  auto* tiles = new QHBoxLayout;
  tiles->setSpacing(0);
  column->addLayout(tiles);
  if (kind == nullptr) add_tile(*tiles, std::nullopt);
  for (const std::string& type : kind != nullptr ? kind->types : std::vector<std::string>())
    add_tile(*tiles, PieceChoice{kind->id, type});
  tiles->addStretch();
  groups_.push_back(group);
  return box;
}

void PiecePicker::add_tile(QHBoxLayout& row, const std::optional<PieceChoice>& piece) {
  auto* tile = piece ? new PieceTile(sample_piece(rules_.type(piece->type), kTileLook),
                                     to_qt(rules_.type(piece->type).name), board_.ground, this)
                     : new PieceTile(std::nullopt, tr("Nothing"), board_.ground, this);
  connect(tile, &PieceTile::considered, this, [this, piece] { emit considered(with(piece)); });
  connect(tile, &PieceTile::clicked, this, [this, piece] {
    close();
    emit picked(with(piece));
  });
  row.addWidget(tile);
  choices_.push_back({tile, piece});
}

Suggestion PiecePicker::with(const std::optional<PieceChoice>& piece) const {
  Contents contents;
  if (piece && on_hill_->isChecked() && !rules_.kind(piece->kind).hill) contents = with_hill({}, true, rules_);
  if (piece && as_well_->isChecked() && !rules_.kind(piece->kind).hill) contents = suggestion_.changes[change_].to;
  if (piece) contents.push_back(*piece);
  return with_piece(suggestion_, change_, contents);
}

void PiecePicker::show_effects() {
  for (const Group& group : groups_) {
    const TerrainKind* kind = group.kind;
    const Suggestion result = with(kind != nullptr ? std::optional(PieceChoice{kind->id, ""}) : std::nullopt);
    const Scores scores = score_after(board_, rules_, result);
    const Verdict worse = verdict_on(std::max(scores.gap_of(Half::Top), scores.gap_of(Half::Left)));
    const QString nothing = result.changes[change_].at ? tr("Remove") : tr("Open ground");
    group.title->setText(
        (kind != nullptr ? to_qt(capitalised(kind->name)) : nothing) +
        (has_points_ ? "  " + to_qt(signed_number(value_of(result.changes[change_].to, rules_))) : ""));
    group.effect->setVisible(has_points_);
    group.effect->setText(tr("Gaps %1").arg(gaps_text(scores)));
    group.effect->setStyleSheet("color: " + current_theme().of(worse).name());
  }
  const Contents& held = suggestion_.changes[change_].to;
  for (const Choice& choice : choices_) {
    const bool is_current = choice.piece ? !held.empty() && held.back() == *choice.piece : held.empty();
    choice.tile->set_current(is_current);
    if (is_current && !isVisible()) choice.tile->setFocus();
  }
}

void PiecePicker::add_command(QAction& action) {
  QPushButton* button = button_for(action, this);
  button->installEventFilter(this);
  footer_->addWidget(button);
  addAction(&action);
}

void PiecePicker::add_menu(const QList<QAction*>& actions) {
  QPushButton* button = new_button(tr("More ▾"), this);
  button->setMenu(new QMenu(button));
  for (QAction* action : actions) {
    terrain::add_command(*button->menu(), action->iconText(), {}, [this, action] {
      close();
      QMetaObject::invokeMethod(action, "trigger", Qt::QueuedConnection);
    })->setEnabled(action->isEnabled());
  }
  footer_->addWidget(button);
}

void PiecePicker::offer_second_piece() {
  const Contents held = with_hill(suggestion_.changes[change_].to, false, rules_);
  as_well_->setVisible(!held.empty() && held.size() < limits::kPiecesInSquare);
}

void PiecePicker::show_beside(const QRect& area) {
  adjustSize();
  const QRect room = parentWidget()->screen()->availableGeometry();
  const int gap = ems(*this, 0.4);
  const int y = area.center().y() - (height() / 2);
  const int x = area.center().x() - (width() / 2);
  QPoint best;
  int least = std::numeric_limits<int>::max();
  for (QPoint corner : {QPoint(area.right() + gap, y), QPoint(area.left() - gap - width(), y),
                        QPoint(x, area.bottom() + gap), QPoint(x, area.top() - gap - height())}) {
    corner = {std::max(room.left(), std::min(corner.x(), room.right() - width())),
              std::max(room.top(), std::min(corner.y(), room.bottom() - height()))};
    const QRect covered = QRect(corner, size()).intersected(area);
    if (covered.width() * covered.height() < least) {
      least = covered.width() * covered.height();
      best = corner;
    }
  }
  move(best);
  if (focusWidget() == nullptr && !choices_.empty()) choices_.front().tile->setFocus();
  show();
}

void PiecePicker::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_H || (key == Qt::Key_W && as_well_->isVisible())) {
    (key == Qt::Key_H ? on_hill_ : as_well_)->toggle();
    return;
  }
  if (key < Qt::Key_Left || key > Qt::Key_Down || focusWidget() == nullptr) {
    QFrame::keyPressEvent(event);
    return;
  }
  // The keys are numbered left, up, right, down.
  const Point way = heading(270 + (90.0 * (key - Qt::Key_Left)));
  const auto centre_of = [this](const QWidget* widget) {
    return from_qt(widget->mapTo(this, widget->rect().center()));
  };
  const Point from = centre_of(focusWidget());
  PieceTile* nearest = nullptr;
  double least = std::numeric_limits<double>::max();
  for (const Choice& choice : choices_) {
    const Point step = centre_of(choice.tile) - from;
    const double cost = dot(step, way) + (1.5 * std::abs(cross(step, way)));
    if (dot(step, way) > em(*this) && cost < least) {
      least = cost;
      nearest = choice.tile;
    }
  }
  if (nearest != nullptr) nearest->setFocus();
}

bool PiecePicker::eventFilter(QObject* /*watched*/, QEvent* event) {
  // The footer acts on what the square holds, so the board stops showing the tile that the pointer last crossed.
  if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
    emit considered(suggestion_.changes[change_].at ? std::nullopt : std::optional(suggestion_));
  return false;
}

void PiecePicker::hideEvent(QHideEvent* /*event*/) { emit considered(std::nullopt); }

}  // namespace terrain
