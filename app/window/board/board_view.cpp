#include "app/window/board/board_view.h"

#include <QApplication>
#include <QEvent>
#include <QPainter>
#include <utility>
#include "app/export/underlay.h"
#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/render/paint/paths.h"
#include "app/window/board/accessible_board.h"
#include "app/window/kit/on_event.h"
#include "app/window/kit/theme.h"
#include "core/base/find.h"
#include "core/placement/by_hand/drawing.h"
#include "core/placement/placer/outline.h"
#include "core/placement/routes_and_shore/route_shaping.h"

namespace terrain {

BoardView::BoardView(const ShownPlan& shown, QWidget* parent) : QWidget(parent), shown_(shown) {
  describe_board_to_screen_readers();
  setObjectName("board");
  setAccessibleName(tr("Board"));
  setAttribute(Qt::WA_OpaquePaintEvent);
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(480, 360);
  for (const Half half : kHalves) {
    auto* pill = new ScorePill(half, this);
    pills_.at(static_cast<std::size_t>(half)) = pill;
    connect(pill, &ScorePill::pointed_at, this, [this, half](bool is_pointed_at) {
      highlights_.half = is_pointed_at ? std::optional(half) : std::nullopt;
      update();
    });
  }
  connect(&shown.animator, &Animator::begun, this, [this] {
    input_.let_go();
    highlights_.carried = {};
    highlights_.hovered = {};
    selection_.revise();
    if (highlights_.pointed_at && !board().grid.holds(*highlights_.pointed_at)) highlights_.pointed_at.reset();
    if (std::exchange(underlay_, state().plan.underlay) != state().plan.underlay)
      underlay_picture_ = underlay_picture(state().plan);
    lay_out();
    update_sight();
  });
  connect(&highlights_.sight, &SightLayer::changed, this, [this] {
    if (highlights_.sight.is_busy()) emit requests_.hinted(tr("Working out lines of sight. Esc stops it."));
    show_frame();
  });
  connect(&shown.animator, &Animator::frame, this, &BoardView::show_frame);
  connect(&shown.advice, &AdviceModel::preview_changed, this, &BoardView::show_frame);
  connect(&shown.sides, &SidesModel::changed, this, &BoardView::show_frame);
  connect(&shown.choices, &ChoiceModel::shaded, this, &BoardView::show_frame);
  // The piece in hand may have been the last offer's.
  connect(&shown.choices, &ChoiceModel::changed, &input_, &BoardInput::let_go);
  connect(&shown.choices, &ChoiceModel::changed, this, &BoardView::show_frame);
  connect(&camera_, &Camera::moved, this, qOverload<>(&QWidget::update));
  connect(&selection_, &SelectionModel::changed, this, &BoardView::follow_selection);
  connect(&input_, &BoardInput::changed, this, &BoardView::show_frame);
  connect(&input_, &BoardInput::drag_changed, this, &BoardView::update_sight);
  connect(&input_, &BoardInput::drag_changed, this, &BoardView::show_scores);
  on_event(*this, QEvent::Resize, [this] {
    lay_out();
    show_frame();
  });
  // The pills ask for this when their text changes size.
  on_event(*this, QEvent::LayoutRequest, [this] { lay_out(); });
}

void BoardView::take_keys(const QString& hint) {
  setFocus();
  if (!hint.isEmpty()) emit requests_.hinted(hint);
  show_frame();
}

void BoardView::set_shows_labels(bool shown) {
  shows_labels_ = shown;
  update();
}

void BoardView::set_shows_scores(bool shown) {
  shows_scores_ = shown;
  for (ScorePill* pill : pills_) pill->set_wanted(shown);
  lay_out();
}

void BoardView::set_quarter_turns(int turns) {
  quarter_turns_ = turns % 4;
  lay_out();
}

void BoardView::set_awaited(std::optional<Square> square) {
  awaited_ = square;
  show_frame();
}

void BoardView::set_sight(Overlay overlay, bool follows_pointer) {
  highlights_.sight.overlay = overlay;
  highlights_.sight.follows_pointer = follows_pointer;
  highlights_.sight.eye = highlights_.sight.eye.value_or(selection_.last_place());
  update_sight();
}

void BoardView::update_sight() {
  std::optional<Board>& dragged = highlights_.sight.dragged;
  dragged.reset();
  if (const std::vector<Id> held = highlights_.dragged.pieces; !held.empty()) {
    for (Piece& piece : dragged.emplace(shown_.board_with_offer()).pieces) {
      if (is_among(piece.id, held)) piece = with_pose(piece, piece.centre + highlights_.dragged.shift, piece.turn);
    }
  }
  if (highlights_.sight.is_on()) {
    highlights_.sight.work_out(dragged ? *dragged : board());
  } else {
    highlights_.sight.cancel();
  }
}

void BoardView::set_spotlight(std::optional<Measurements> measurements) {
  highlights_.spotlight = std::move(measurements);
  show_frame();
}

QRect BoardView::on_screen(const Box& box) const {
  const QRect own = viewport().on_screen(box).toRect();
  return {mapToGlobal(own.topLeft()), own.size()};
}

void BoardView::follow_selection() {
  if (const std::optional<Square> square = selection_.square())
    highlights_.sight.eye = board().box_of(*square).centre();
  if (const Piece* piece = selection_.piece()) highlights_.sight.eye = piece->centre;
  announce_selection(*this);
  show_frame();
}

Target BoardView::target_at(QPointF place) const {
  const Point at = viewport().on_table(place);
  const Inches text_size = em(*this) / viewport().pixels_per_inch;
  Target target;
  target.grip = handles().grip_at(place);
  if (target.grip) return target;
  const auto is_in_reach = [&](Point edge) { return distance(edge, at) < 0.6 * text_size; };
  if (const Piece* piece = selection_.piece(); piece != nullptr && !highlights_.edge_grips.empty()) {
    const Point grip = highlights_.edge_grips[nearest_index(highlights_.edge_grips, at)];
    // A rounded area can be taken anywhere on its edge.
    const Point edge = nearest_on_line(closed(*piece->outline), at);
    const bool is_rounded = state().plan.rules().type(piece->type).shape == Shape::Blob;
    if (is_rounded && is_in_reach(edge + (edge - at))) target.edge = edge;
    if (is_in_reach(grip)) target.edge = grip;
    if (target.edge) return target;
  }
  // A bend that is on show comes before all that lies under it.
  if (const Route* route = selection_.route()) {
    target.route = route;
    target.place = target.on_route = bends_of(*route).at(nearest_bend(*route, at));
    if (distance(target.on_route, at) < 1.3 * text_size) return target;
  }
  return target_on(shown_, at, text_size, shows_labels_ && quarter_turns_ % 2 == 0 && preview() == nullptr);
}

Handles BoardView::handles() const {
  if (preview() != nullptr || highlights_.tape || highlights_.carried_in || highlights_.drafting ||
      !highlights_.dragged.pieces.empty())
    return {};
  const auto piece_of = [this](Id id) { return board().find(id); };
  return handles_for(mapped(selection_.pieces(), piece_of), viewport(), rect(), em(*this));
}

void BoardView::show_edge_grips() {
  const Piece* piece = selection_.pieces().size() == 1 && !handles().grips.empty() ? selection_.piece() : nullptr;
  Polyline& grips = highlights_.edge_grips;
  grips = piece != nullptr ? edge_grips(*piece, state().plan.rules().type(piece->type)) : Polyline();
  const std::optional<Point> held = selection_.edge_place();
  highlights_.edge_grip = held && !grips.empty() ? std::optional(grips[nearest_index(grips, *held)]) : std::nullopt;
}

Scene BoardView::scene() const {
  if (const Preview* shown = preview()) return scene_of(state(), *shown);
  const Snapshot* offered = shown_.offered();
  Scene shown = offered != nullptr ? scene_of(state(), *offered)
                                   : scene_at(shown_.animator.reveal(), shown_.animator.time(), deck_box().centre());
  if (const Plan* before = shown_.advice.overridden(); before != nullptr && highlights_.dragged.reshapings.empty())
    outline_changes(shown, before->board);
  lift_in(shown, highlights_.dragged.pieces, highlights_.dragged.shift);
  if (const std::optional<ExchangeSquares> exchange = exchange_under_way(input_);
      exchange && !board().is_empty(exchange->to))
    shown.proposals.push_back({exchange->to, tr("Swap")});
  for (const Reshaping& reshaping : highlights_.dragged.reshapings) reshape_in(shown, reshaping);
  if (const std::optional<Piece>& piece = highlights_.carried_in; piece && highlights_.carried_in_at) {
    shown.pieces.push_back({&*piece, {.shift = *highlights_.carried_in_at - piece->centre, .opacity = 0.9}});
    shown.grid_wholeness = board().grid.has_squares() ? 1 : shown.grid_wholeness;
  }
  return shown;
}

const Preview* BoardView::preview() const {
  const bool is_busy = shown_.animator.is_playing() || highlights_.spotlight || selection_.route() != nullptr ||
                       selection_.is_shore() || highlights_.tape || highlights_.sight.is_on() || input_.is_dragging() ||
                       highlights_.carried != Selection() || highlights_.carried_in || highlights_.drafting ||
                       (shown_.sides.picture() && !shown_.advice.is_pointed_at());
  return is_busy ? nullptr : shown_.advice.preview();
}

void BoardView::lay_out() {
  const Box table = board().table();
  const Inches unit = lettering_unit(board());
  // The pills in the order of the screen's top, right, bottom and left.
  std::array<ScorePill*, 4> round{pills_[0], pills_[3], pills_[1], pills_[2]};
  std::ranges::rotate(round, round.begin() + ((4 - quarter_turns_) % 4));
  for (std::size_t side = 0; side < round.size(); ++side) round.at(side)->set_wide(side % 2 == 0);
  const QSize wide = shows_scores_ ? round[0]->sizeHint() : QSize(0, 0);
  const QSize tall = shows_scores_ ? round[1]->sizeHint() : QSize(0, 0);
  const double margin = shows_scores_ ? 0.4 * em(*this) : 0;
  // The square names lie above and to the left of the table, and only its frame below and to the right.
  const Box needed{table.left - (2.1 * unit), table.top - (1.85 * unit), table.right + (0.95 * unit),
                   table.bottom + (0.85 * unit)};
  const QSizeF room(width() - (2 * (tall.width() + margin)), height() - (2 * (wide.height() + margin)));
  Viewport fitted{{}, 1, devicePixelRatioF(), quarter_turns_, size()};
  const QRectF shape = fitted.on_screen(needed);
  fitted.pixels_per_inch = std::max(0.1, std::min(room.width() / shape.width(), room.height() / shape.height()));
  fitted.origin = (QRectF(rect()).center() - shape.center() * fitted.pixels_per_inch).toPoint();
  camera_.set_fitted(fitted, table);

  const QRect around = fitted.on_screen(needed).toRect();
  const QPoint middle = fitted.on_screen(board().land.box().centre()).toPoint();
  round[0]->setGeometry({{middle.x() - (wide.width() / 2), around.top() - wide.height()}, wide});
  round[1]->setGeometry({{around.right(), middle.y() - (tall.height() / 2)}, tall});
  round[2]->setGeometry({{middle.x() - (wide.width() / 2), around.bottom()}, wide});
  round[3]->setGeometry({{around.left() - tall.width(), middle.y() - (tall.height() / 2)}, tall});
  update();
}

void BoardView::show_scores() {
  const Reveal& reveal = shown_.animator.reveal();
  const double time = shown_.animator.time();
  const bool has_counted = time >= reveal.counting.end() || reveal.before->status.has_verdicts;
  ScorePill::Reading reading{reveal.standing_at(time), state().status.has_verdicts && has_counted};
  if (const Snapshot* result = preview() != nullptr ? &preview()->result : shown_.offered())
    reading.proposed = result->status.standing;
  if (const std::optional<ExchangeSquares> exchange = exchange_under_way(input_))
    reading.proposed = judge_exchange(state().plan, exchange->from, exchange->to);
  if (const auto* placing = highlights_.dragged.drop ? std::get_if<PlacePieces>(&*highlights_.dragged.drop) : nullptr;
      placing != nullptr && reading.standing.limits_gaps())
    reading.proposed = judge_placing(state().plan, placing->pieces);
  for (ScorePill* pill : pills_) pill->show_reading(reading);
  emit scores_shown(reading);
}

void BoardView::show_frame() {
  const Animator& animator = shown_.animator;
  show_scores();
  highlights_.cards = animator.is_playing() ? CardChoices() : shown_.choices.cards();
  highlights_.shading = shown_.is_placing() ? shown_.choices.shading() : QImage();

  const std::vector<Shared<LogEntry>>& log = state().plan.log;
  const bool shows_step = animator.reveal().phase_at(animator.time()) == Phase::Stepping && !log.empty() &&
                          log.back()->type != LogEntry::Type::Edit;
  highlights_.step = shows_step && board().grid.has_named_squares() ? log.back()->square : std::nullopt;
  if (awaited_ && board().grid.holds(*awaited_)) highlights_.step = awaited_;
  show_edge_grips();
  update();
}

Box BoardView::deck_box() const {
  const QRect pill = pills_[3]->geometry();
  const double height = 4.2 * em(*this);
  const QPointF middle(pill.center().x(), viewport().on_screen(board().land.box()).top() + (height / 2));
  return card_box(viewport().on_table(middle), height / viewport().pixels_per_inch);
}

bool BoardView::shows_deck() const {
  const bool is_dealing = shown_.animator.is_playing() && shown_.animator.reveal().slide.length > 0;
  const std::optional<Prompt>& next = state().status.next;
  const bool has_room = shows_scores_ && quarter_turns_ == 0 && !camera_.is_zoomed() &&
                        viewport().on_screen(deck_box()).bottom() < pills_[3]->geometry().top() + em(*this);
  return has_room && board().grid.exists() && (is_dealing || (next && std::holds_alternative<DealCards>(next->ask)));
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  if (viewport().density != devicePixelRatioF()) lay_out();
  QPainter painter(this);
  painter.fillRect(rect(), current_theme().stage);
  Scene shown = scene();

  if (quarter_turns_ % 2 == 1) {
    if (std::exchange(sideways_for_, shown_.animator.reveal().after) != shown_.animator.reveal().after)
      sideways_labels_ = labels_among(board(), state().cards, true);
    swap_labels(shown, sideways_labels_);
  }
  if (const std::optional<SidePicture>& sides = shown_.sides.picture(); sides && preview() == nullptr)
    shown.sides = &*sides;
  if (!underlay_picture_.isNull()) shown.underlay = &underlay_picture_;
  if (shows_deck()) shown.deck = deck_box();
  highlights_.selection = selection_.current();
  highlights_.also_selected = selection_.others();
  scene_painter_.paint(painter, viewport(), shown, highlights_, shows_labels_);
  if (highlights_.dragged.reshapings.empty() && highlights_.dragged.lines.empty())
    paint_handles(painter, handles(), highlights_.hovered_grip);
}

}  // namespace terrain
