#include "app/window/menus/editor.h"

#include <algorithm>

#include "core/play/edits/choices_by_hand.h"

namespace terrain {
namespace {

QString reason_for_no_change(const Action& action) {
  if (std::holds_alternative<RotatePiece>(action)) return tr("It has no room to turn. Move it, or what is beside it.");
  const ResizePiece* resize = std::get_if<ResizePiece>(&action);
  if (resize == nullptr) return "";
  return resize->factor < 1 ? tr("It is as small as it can be.")
                            : tr("It can grow no more here. Move it, or what is beside it.");
}

}  // namespace

Editor::Editor(Session& session, AdviceModel& advice_model, BoardView& board)
    : session_(session),
      advice_model_(advice_model),
      board_(board),
      selection_(board.selection()),
      board_number_(session.history().board_number()) {
  connect(&board.requests(), &BoardRequests::asked, this,
          [this](const Action& action, Motion motion) { apply({action}, motion); });
  connect(&board.requests(), &BoardRequests::palette_asked, this, [this] { open(EditorPart::Palette); });
  connect(&board.requests(), &BoardRequests::clicked_to_edit, this, [this] {
    is_open_ = true;
    is_adding_ = false;
    announce();
  });
  connect(&board.requests(), &BoardRequests::objected, this, [this](const QString& reason) {
    note_ = reason;
    announce();
  });
  connect(&selection_, &SelectionModel::changed, this, &Editor::follow_selection);
  connect(&session, &Session::changed, this, &Editor::follow_session);
}

void Editor::announce() {
  advice_model_.set_hidden(is_open());
  selection_.set_click_moves(is_unplaced_ || is_overriding());
  emit changed();
}

void Editor::follow_selection() {
  note_.clear();
  place_.reset();
  is_unplaced_ = false;
  if (selection_.current() == Selection()) {
    is_open_ = is_adding_ = false;
  } else if (!session_.status().next) {
    // While cards remain, the arrows select squares in order to turn them, and the panel stays with the steps.
    is_open_ = true;
  }
  announce();
}

void Editor::follow_session() {
  const bool is_finished = !session_.status().next;
  const bool is_another =
      std::exchange(board_number_, session_.history().board_number()) != session_.history().board_number();
  // An edit may call for the players' own roll, which the panel must be free to ask for.
  const bool awaits_roll = std::exchange(was_finished_, is_finished) && !is_finished && session_.plan().own_dice;
  const bool was_overriding = std::exchange(was_overriding_, is_overriding());
  note_.clear();
  is_unplaced_ = false;
  if (is_overriding() && !was_overriding) {
    select_newcomers(session_.before_draft()->board, true);
    announce();
    emit focus_asked(EditorPart::Palette);
  } else if (!is_overriding() && (is_another || awaits_roll || was_overriding)) {
    selection_.select({});
  } else {
    announce();
  }
}

void Editor::select_newcomers(const Board& before, bool only_first) {
  std::vector<Id> ids;
  for (const Piece& piece : session_.plan().board.pieces) {
    const Piece* was = counterpart(piece, before);
    const bool is_new =
        was == nullptr ? !piece.house() && piece.placed_by.empty() : only_first && was->square() != piece.square();
    if (is_new && (ids.empty() || !only_first)) ids.push_back(piece.id);
  }
  if (!ids.empty()) selection_.select_pieces(ids);
}

void Editor::open(EditorPart part) {
  is_open_ = true;
  is_adding_ = selection_.current() == Selection();
  announce();
  emit focus_asked(part);
}

void Editor::begin_adding(std::optional<Point> place) {
  if (selection_.route() != nullptr || selection_.is_shore()) selection_.select({});
  is_open_ = is_adding_ = true;
  place_ = place;
  note_.clear();
  announce();
  emit focus_asked(EditorPart::Search);
}

void Editor::toggle_adding() {
  is_adding_ = !is_adding_;
  announce();
}

void Editor::close(bool keeps_override) {
  session_.end_draft(keeps_override);
  selection_.select({});
  board_.setFocus();
}

void Editor::make_way() {
  if (is_open_ && !is_overriding()) close(true);
}

Point Editor::place_for(const TerrainKind& kind) const {
  const Board& board = session_.plan().board;
  if (place_) return *place_;
  if (const std::optional<Square> square = selected_as<Square>(selection_.current())) {
    const Box box = board.box_of(*square);
    return box.contains(selection_.last_place()) ? selection_.last_place() : box.centre();
  }
  const Piece* piece = selection_.piece();
  if (piece == nullptr) return place_to_add(board, kind, selection_.last_place());
  // Beside a building is beside its door.
  return place_to_add(
      board, kind,
      piece->centre +
          turned(piece->entrance ? Point{piece->width / 2, -(piece->depth / 2) - 1} : Point{}, piece->faces()));
}

std::vector<Action> Editor::actions_for(const PieceChoice& choice) const {
  const TerrainKind& kind = session_.plan().rules().kind(choice.kind);
  const std::optional<Square> square = selection_.square();
  std::vector<Action> actions;
  for (const Id id : is_adding_ ? std::vector<Id>() : selection_.pieces()) {
    const Piece& piece = *session_.plan().board.find(id);
    if (piece.square().has_value() != kind.loose && piece.type != choice.type)
      actions.emplace_back(ReplacePiece{id, choice});
    // Picking what is there already changes nothing, but a second barrel is more likely meant than the same one.
    if (piece.type == choice.type && kind.id != kScatter && actions.empty() && id == selection_.pieces().back())
      return {};
  }
  if (!actions.empty()) return actions;
  if (square && !kind.loose && !is_adding_ && session_.plan().board.is_empty(*square))
    return {FillSquare{*square, {choice}}};
  return {AddPiece{choice, place_for(kind)}};
}

void Editor::pick(const PieceChoice& choice) {
  const std::vector<Action> actions = actions_for(choice);
  const bool chooses_place = !place_ && !actions.empty() && std::holds_alternative<AddPiece>(actions.front());
  apply(actions);
  is_unplaced_ = chooses_place && note_.isEmpty();
  announce();
}

void Editor::apply(const std::vector<Action>& actions, Motion motion) {
  if (actions.empty()) return;
  const Plan before = session_.plan();
  QString reason = session_.attempt(actions, motion);
  if (reason.isEmpty() && session_.plan() == before) reason = reason_for_no_change(actions.front());
  const Action& first = actions.front();
  const bool adds = std::holds_alternative<AddPiece>(first) || std::holds_alternative<DuplicatePiece>(first);
  if (is_open() &&
      (adds || (std::holds_alternative<ReplacePiece>(first) && !selected_as<Square>(selection_.current()))))
    select_newcomers(before.board, false);
  if (reason.isEmpty()) return;
  note_ = reason;
  emit board_.requests().hinted(reason);
  announce();
}

}  // namespace terrain
