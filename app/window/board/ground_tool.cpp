#include "app/window/board/tool.h"

#include "app/render/paint/paths.h"
#include "app/window/board/card_buttons.h"
#include "core/placement/by_hand/arranging.h"

namespace terrain {
namespace {

bool is_on_turn_button(const Highlights& highlights, const Board& board, Point place) {
  return std::ranges::any_of(highlights.cards.buttons, [&](const CardButton& button) {
    return button.does == CardButton::Does::Turn && box_of(button, board).contains(place);
  });
}

class GroundTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point /*at*/) override {
    pans_ = camera.is_zoomed() && !target.extends;
    return true;
  }

  void drag(const Drag& drag) override {
    if (pans_) {
      camera.pan(camera.viewport().on_screen(drag.now) - camera.viewport().on_screen(drag.start));
    } else {
      highlights.dragged.band = bounds(Polyline{drag.start, drag.now});
    }
  }

  void drop(const Drag& drag) override {
    if (pans_) return;
    const Box band = bounds(Polyline{drag.start, drag.now});
    std::vector<Id> ids;
    for (const Piece& piece : board().pieces) {
      if (band.contains(piece.centre)) ids.push_back(piece.id);
    }
    selection.select_pieces(ids);
    if (!ids.empty()) emit requests.clicked_to_edit();
  }

  bool click(const Target& target) override {
    if (moves_piece_to(target)) {
      const Piece& piece = *selection.piece();
      emit requests.asked(PlacePieces{PlacePieces::Verb::Move,
                                      moved({piece}, target.place.value_or(piece.centre) - piece.centre, board())},
                          Motion::Animated);
      return true;
    }
    const bool had_selection = selection.current() != Selection();
    if (!target.extends) selection.select({});
    if (!target.place || target.extends) return true;
    if (target.card && shown.is_face_down(*target.card)) {
      emit requests.asked(RevealCardOn{*target.card}, Motion::Animated);
    } else if (target.card && is_on_turn_button(highlights, board(), *target.place)) {
      shown.choices.turn_card(*target.card);
    } else if (target.card) {
      shown.choices.pick_card(target.card);
    } else if (shown.is_placing()) {
      emit requests.asked(ChooseOffer{shown.choices.chosen().id, target.place}, Motion::Animated);
    } else if (target.square && (!had_selection || board().is_empty(*target.square))) {
      selection.select(*target.square);
      emit requests.clicked_to_edit();
    }
    return true;
  }

  bool press_key(const BoardKey& key) override {
    const std::optional<Square> square = selection.square();
    if (!square || !key.is_enter) return false;
    if (shown.is_face_down(*square)) {
      emit requests.asked(RevealCardOn{*square}, Motion::Animated);
    } else {
      emit requests.palette_asked();
    }
    return true;
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    const QString name = target.square ? to_qt(target.square->name()) : QString();
    if (!target.place) return "";
    if (moves_piece_to(target)) return tr("Click to move it here");
    if (target.card && !shown.is_face_down(*target.card))
      return highlights.cards.lit.contains(*target.card) ? tr("Click to choose this card") : "";
    if (target.card)
      return target.square
                 ? tr("Click to turn the card on %1, or beside the card to choose the terrain yourself").arg(name)
                 : tr("Click to turn this card");
    if (shown.is_placing()) return tr("Click or drag to place it; its centre belongs on the lit ground");
    return target.square && board().is_empty(*target.square)
               ? tr("Click to choose terrain for %1").arg(name)
               : tr("Right-click to add a piece here, or drag round several pieces to select them");
  }

 private:
  [[nodiscard]] bool moves_piece_to(const Target& target) const {
    return selection.click_moves() && selection.piece() != nullptr && target.place && !target.card && !target.extends;
  }

  bool pans_ = false;
};

}  // namespace

std::unique_ptr<Tool> new_ground_tool(const ToolContext& context) { return std::make_unique<GroundTool>(context); }

}  // namespace terrain
