#include "app/window/board/tools.h"

#include "app/render/paint/paths.h"
#include "app/window/board/board_view.h"

namespace terrain {

bool GroundTool::press(const Target& /*target*/, Point /*at*/) { return view.camera().is_zoomed(); }

void GroundTool::drag(const Drag& drag) {
  view.camera().pan(view.viewport().on_screen(drag.now) - view.viewport().on_screen(drag.start));
}

bool GroundTool::click(const Target& target, const QPoint& /*where*/) {
  if (!target.place) return false;
  if (target.card && view.is_face_down(*target.card)) {
    emit view.asked(RevealCardOn{*target.card}, Motion::Animated);
  } else if (target.card) {
    view.choice_model().pick_card(target.card);
  } else if (view.is_placing()) {
    emit view.asked(ChooseOffer{view.choice_model().chosen().id, target.place}, Motion::Animated);
  } else if (target.square) {
    if (!view.is_overriding()) view.select(*target.square);
    emit view.square_chosen(*target.square);
  } else {
    emit view.place_chosen(*target.place);
  }
  return true;
}

bool GroundTool::press_key(const QKeyEvent& event, std::optional<Point> /*way*/) {
  const std::optional<Square> square = view.selected();
  if (!square || !is_enter(event)) return false;
  if (view.is_face_down(*square)) {
    emit view.asked(RevealCardOn{*square}, Motion::Animated);
  } else {
    emit view.square_chosen(*square);
  }
  return true;
}

QString GroundTool::hint(const Target& target) const {
  const QString name = target.square ? to_qt(target.square->name()) : QString();
  if (!target.place) return "";
  if (target.card && !view.is_face_down(*target.card))
    return std::ranges::count(view.highlights().lit_cards, *target.card) > 0 ? QObject::tr("Click to choose this card")
                                                                             : "";
  if (target.card)
    return target.square
               ? QObject::tr("Click to turn the card on %1, or beside the card to choose the terrain yourself")
                     .arg(name)
               : QObject::tr("Click to turn this card");
  if (view.is_placing()) return QObject::tr("Click or drag to place it; its centre belongs on the lit ground");
  if (view.is_overriding()) return QObject::tr("Click to make the change here");
  return target.square ? QObject::tr("Click to choose terrain for %1").arg(name)
                       : QObject::tr("Click to add a piece here");
}

}  // namespace terrain
