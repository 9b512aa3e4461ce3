#include "app/window/board/tools.h"

#include "app/render/paint/paths.h"
#include "app/window/board/board_view.h"
#include "app/window/board/card_buttons.h"

namespace terrain {

namespace {

bool is_on_turn_button(const BoardView& view, Point place) {
  return std::ranges::any_of(view.highlights().card_buttons, [&](const CardButton& button) {
    return button.does == CardButton::Does::Turn && box_of(button, view.board()).contains(place);
  });
}

}  // namespace

bool GroundTool::press(const Target& target, Point /*at*/) {
  pans_ = view.camera().is_zoomed() && !target.extends;
  return true;
}

void GroundTool::drag(const Drag& drag) {
  if (pans_) {
    view.camera().pan(view.viewport().on_screen(drag.now) - view.viewport().on_screen(drag.start));
  } else {
    view.highlights().band = bounds(Polyline{drag.start, drag.now});
  }
}

void GroundTool::drop(const Drag& drag) {
  if (pans_) return;
  const Box band = bounds(Polyline{drag.start, drag.now});
  std::vector<Id> ids;
  for (const Piece& piece : view.board().pieces) {
    if (band.contains(piece.centre)) ids.push_back(piece.id);
  }
  view.select_pieces(ids);
  if (!ids.empty()) emit view.clicked_to_edit();
}

void GroundTool::let_go() { view.highlights().band.reset(); }

bool GroundTool::moves_piece_to(const Target& target) const {
  if (!view.click_moves() || view.selected_piece() == nullptr || !target.place || target.card || target.extends)
    return false;
  return !view.selected() || target.square == view.selected() ||
         view.board().is_empty(target.square.value_or(Square{}));
}

bool GroundTool::click(const Target& target, const QPoint& /*where*/) {
  if (moves_piece_to(target)) {
    const Piece& piece = *view.selected_piece();
    emit view.asked(MovePieces{{piece.hill().value_or(piece.id)}, target.place.value_or(piece.centre) - piece.centre},
                    Motion::Animated);
    return true;
  }
  const bool had_selection = view.highlights().selection != Selection();
  if (!target.extends) view.select({});
  if (!target.place || target.extends) return true;
  if (target.card && view.is_face_down(*target.card)) {
    emit view.asked(RevealCardOn{*target.card}, Motion::Animated);
  } else if (target.card && is_on_turn_button(view, *target.place)) {
    view.choice_model().turn_card(*target.card);
  } else if (target.card) {
    view.choice_model().pick_card(target.card);
  } else if (view.is_placing()) {
    emit view.asked(ChooseOffer{view.choice_model().chosen().id, target.place}, Motion::Animated);
  } else if (target.square && (!had_selection || view.board().is_empty(*target.square))) {
    view.select(*target.square);
    emit view.clicked_to_edit();
  }
  return true;
}

bool GroundTool::press_key(const QKeyEvent& event, std::optional<Point> /*way*/) {
  const std::optional<Square> square = view.selected();
  if (!square || !is_enter(event)) return false;
  if (view.is_face_down(*square)) {
    emit view.asked(RevealCardOn{*square}, Motion::Animated);
  } else {
    emit view.palette_asked();
  }
  return true;
}

QString GroundTool::hint(const Target& target) const {
  const QString name = target.square ? to_qt(target.square->name()) : QString();
  if (!target.place) return "";
  if (moves_piece_to(target)) return QObject::tr("Click to move it here");
  if (target.card && !view.is_face_down(*target.card))
    return std::ranges::count(view.highlights().lit_cards, *target.card) > 0 ? QObject::tr("Click to choose this card")
                                                                             : "";
  if (target.card)
    return target.square
               ? QObject::tr("Click to turn the card on %1, or beside the card to choose the terrain yourself")
                     .arg(name)
               : QObject::tr("Click to turn this card");
  if (view.is_placing()) return QObject::tr("Click or drag to place it; its centre belongs on the lit ground");
  return target.square && view.board().is_empty(*target.square)
             ? QObject::tr("Click to choose terrain for %1").arg(name)
             : QObject::tr("Right-click to add a piece here, or drag round several pieces to select them");
}

}  // namespace terrain
