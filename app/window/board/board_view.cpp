#include "app/window/board/board_view.h"

#include <QEvent>
#include <QPainter>

#include "app/render/card_painter.h"
#include "core/layout/arrange.h"
#include "core/systems/systems.h"

namespace terrain {

BoardView::BoardView(Animator& animator, const Advice& advice, Question& question, QWidget* parent)
    : QWidget(parent), animator_(animator), advice_(advice), question_(question) {
  setObjectName("board");
  setAccessibleName(tr("Board"));
  setAttribute(Qt::WA_OpaquePaintEvent);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(480, 360);
  for (const Half half : kHalves) {
    auto* pill = new ScorePill(half, this);
    pills_.at(static_cast<std::size_t>(half)) = pill;
    connect(pill, &ScorePill::pointed_at, this, [this, half](bool is_pointed_at) {
      marks_.half = is_pointed_at ? std::optional(half) : std::nullopt;
      update();
    });
  }
  connect(&animator, &Animator::begun, this, [this] {
    press_.reset();
    marks_.carried.reset();
    marks_.carried_piece.reset();
    marks_.route = {};
    const Piece* piece = marks_.selected_piece ? board().find(*marks_.selected_piece) : nullptr;
    if (marks_.selected_piece && (piece == nullptr || piece->square)) select(std::nullopt);
    if (marks_.selected && !(board().grid.has_squares() && board().grid.holds(*marks_.selected))) select(std::nullopt);
    if (marks_.pointed_at && !board().grid.holds(*marks_.pointed_at)) marks_.pointed_at.reset();
    lay_out();
  });
  connect(&animator, &Animator::frame, this, &BoardView::show_frame);
  connect(&advice, &Advice::preview_changed, this, &BoardView::show_frame);
  connect(&question, &Question::changed, this, [this] {
    // The piece in hand may have been the last offer's.
    press_.reset();
    show_frame();
  });
}

void BoardView::set_shows_labels(bool shown) {
  shows_labels_ = shown;
  update();
}

QRect BoardView::rect_of(Square square) const { return viewport_.on_screen(board().box_of(square)).toRect(); }

void BoardView::select(std::optional<Square> square) {
  marks_.selected = square;
  marks_.selected_piece.reset();
  emit selection_changed();
  update();
}

void BoardView::select_piece(std::optional<Id> piece) {
  marks_.selected.reset();
  marks_.selected_piece = piece;
  emit selection_changed();
  update();
}

QRect BoardView::on_screen(const Box& box) const {
  const QRect own = viewport_.on_screen(box).toRect();
  return {mapToGlobal(own.topLeft()), own.size()};
}

const Snapshot* BoardView::asked_preview() const {
  return animator_.is_playing() || advice_.preview() != nullptr ? nullptr : question_.preview();
}

bool BoardView::is_placing() const { return asked_preview() != nullptr && question_.takes_spot(); }

const Board& BoardView::shown_board() const {
  const Snapshot* result = asked_preview();
  return result != nullptr && question_.takes_spot() ? result->plan.board : board();
}

Scene BoardView::scene() const {
  if (const Preview* shown = preview()) return scene_of(state(), *shown);
  if (const Snapshot* result = asked_preview()) return scene_of(state(), *result);
  return scene_at(animator_.reveal(), animator_.time(), deck_box().centre());
}

const Preview* BoardView::preview() const {
  const bool is_busy = animator_.is_playing() || (press_ && press_->drags) || marks_.carried || marks_.carried_piece;
  return is_busy ? nullptr : advice_.preview();
}

void BoardView::lay_out() {
  const Table table = board().table;
  const Inches unit = lettering_unit(board());
  const QSize wide = pills_[0]->sizeHint();
  const QSize tall = pills_[2]->sizeHint();
  const double margin = 0.5 * em(*this);
  // The square names lie above and to the left of the table, and only its frame below and to the right.
  const Box needed{-2.1 * unit, -1.85 * unit, table.width + (0.95 * unit), table.height + (0.85 * unit)};
  const QSizeF room(width() - (2 * (tall.width() + margin)), height() - (2 * (wide.height() + margin)));
  const double scale = std::max(0.1, std::min(room.width() / needed.width(), room.height() / needed.height()));
  viewport_ = {(QRectF(rect()).center() - to_qt(needed.centre()) * scale).toPoint(), scale, devicePixelRatioF()};

  const QRect around = viewport_.on_screen(needed).toRect();
  const QPoint middle = viewport_.on_screen(table.box().centre()).toPoint();
  pills_[0]->setGeometry({{middle.x() - (wide.width() / 2), around.top() - wide.height()}, wide});
  pills_[1]->setGeometry({{middle.x() - (wide.width() / 2), around.bottom()}, wide});
  pills_[2]->setGeometry({{around.left() - tall.width(), middle.y() - (tall.height() / 2)}, tall});
  pills_[3]->setGeometry({{around.right(), middle.y() - (tall.height() / 2)}, tall});
  update();
}

void BoardView::show_frame() {
  const Reveal& reveal = animator_.reveal();
  const bool has_counted = animator_.time() >= reveal.counting.end();
  ScorePill::Reading reading{
      .scores = reveal.scores_at(animator_.time()),
      .has_verdict = state().assessment.has_verdicts && (has_counted || reveal.before->assessment.has_verdicts),
      .proposed = {},
      .unit = state().assessment.has_points ? "" : "%",
      .note = {}};
  if (const Snapshot* result = asked_preview()) reading.proposed = result->assessment.scores;
  if (const Preview* shown = preview()) reading.proposed = shown->result.assessment.scores;
  if (const std::optional<ExchangeSquares> exchange = exchange_under_way()) {
    const Suggestion swap{
        {{exchange->from, contents_of(board(), exchange->to)}, {exchange->to, contents_of(board(), exchange->from)}},
        true};
    reading.proposed = score_after(board(), system_of(state().plan).rules(), swap);
  }
  for (const Half half : kHalves) {
    reading.note = to_qt(cover_text(half, (has_counted ? reveal.after : reveal.before)->assessment));
    pills_.at(static_cast<std::size_t>(half))->show_reading(reading);
  }
  marks_.lit_cards = animator_.is_playing() ? std::vector<Square>() : question_.lit_cards();
  marks_.picked_card = question_.picked_card();
  marks_.shading = is_placing() ? question_.shading() : QImage();

  const std::vector<Shared<LogEntry>>& log = state().plan.log;
  const bool shows_step =
      reveal.phase_at(animator_.time()) == Phase::Stepping && !log.empty() && log.back()->step != LogEntry::Step::Edit;
  marks_.step = shows_step && board().grid.has_squares() ? log.back()->square : std::nullopt;
  update();
}

Box BoardView::deck_box() const {
  const QRect pill = pills_[3]->geometry();
  const double height = 4.6 * em(*this);
  const QPointF middle(pill.center().x(), viewport_.origin.y() + (height / 2));
  return card_box(viewport_.on_table(middle), height / viewport_.pixels_per_inch);
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
  viewport_.density = devicePixelRatioF();
  QPainter painter(this);
  painter.fillRect(rect(), current_theme().stage);
  Scene shown = scene();
  if (press_ && press_->drags && press_->piece) {
    lift_in(shown, *press_->piece, viewport_.on_table(press_->now) - viewport_.on_table(press_->start));
  }
  scene_painter_.paint(painter, viewport_, shown, marks_, shows_labels_);
  const bool is_dealing = animator_.is_playing() && animator_.reveal().slide.length > 0;
  const std::optional<Prompt>& next = state().assessment.next;
  const bool has_room = viewport_.on_screen(deck_box()).bottom() < pills_[3]->geometry().top() + em(*this);
  if (has_room && board().grid.columns > 0 && (is_dealing || (next && std::holds_alternative<DealCards>(next->ask))))
    scene_painter_.paint_deck(painter, deck_box(), board().grid.sectors);
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
  lay_out();
  show_frame();
}

bool BoardView::event(QEvent* event) {
  // The pills ask for this when their text changes size.
  if (event->type() == QEvent::LayoutRequest) lay_out();
  return QWidget::event(event);
}

}  // namespace terrain
