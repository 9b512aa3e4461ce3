#include "app/window/menus/editor.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/board/board.h"
#include "core/play/edits/choices_by_hand.h"

namespace terrain {
namespace {

QString news_of_making_way(const Board& before, const Board& after) {
  constexpr std::size_t kMostNamed = 3;
  constexpr Inches kLeastSeen = 0.25;
  std::vector<std::string> names;
  for (const Piece& piece : after.pieces) {
    const Piece* was = before.find(piece.id);
    if (was != nullptr && !piece.is_placed() && !piece.is_dressing() && !piece.house() &&
        distance(was->centre, piece.centre) >= kLeastSeen)
      names.push_back("the " + name_in_sentence(piece));
  }
  if (names.size() > kMostNamed) return tr("%1 of the program’s pieces made way.").arg(names.size());
  return names.empty() ? "" : tr("%1 made way.").arg(to_qt(capitalised(listed(names, "and"))));
}

QString reason_for_no_change(const Action& action) {
  const auto* placing = std::get_if<PlacePieces>(&action);
  if (placing == nullptr) return "";
  if (placing->verb == PlacePieces::Verb::Reshape) return tr("Its edge cannot cross itself.");
  return placing->verb == PlacePieces::Verb::Resize ? tr("It can be made no larger or smaller than that.") : "";
}

/// A wall or a wood. A collection has no piece that can be drawn, so its line is a road.
Brush usual_brush(Drawn drawn, const Plan& plan) {
  const RuleTables& rules = plan.rules();
  const PieceType& type = rules.type(drawn == Drawn::AsLine ? "europe-wall" : "wood");
  if (rules.has_collection && drawn == Drawn::AsLine && plan.info().has_drawn_routes)
    return {drawn, {}, std::string(kRoad), usual_width_on(plan.board, kRoad)};
  return {drawn, {rules.kind_of(type).id, type.id}, "", type.depth};
}

}  // namespace

Editor::Editor(Session& session, AdviceModel& advice_model, BoardView& board)
    : session_(session),
      advice_model_(advice_model),
      board_(board),
      selection_(board.selection()),
      is_open_(is_empty_table()),
      is_adding_(is_open_),
      rule_set_(session.plan().rule_set),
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
  connect(&board.requests(), &BoardRequests::drawing_ended, this, &Editor::end_tools);
  connect(&selection_, &SelectionModel::changed, this, &Editor::follow_selection);
  connect(&session, &Session::changed, this, &Editor::follow_session);
}

bool Editor::is_empty_table() const {
  return session_.plan().info().is_blank() && session_.plan().board.pieces.empty() && !session_.status().next;
}

std::optional<Brush> Editor::brush() const {
  const std::optional<Drafting>& draft = board_.highlights().drafting;
  return draft ? std::optional(draft->brush) : std::nullopt;
}

void Editor::put_tools_away() {
  if (board_.highlights().tape) emit board_.requests().measuring_ended();
  if (brush()) board_.input().set_brush(std::nullopt);
  board_.input().take_up(std::nullopt);
}

void Editor::clear_words() {
  note_.clear();
  news_.clear();
}

void Editor::end_tools() {
  put_tools_away();
  is_adding_ = is_open_ && selection_.current() == Selection() && session_.plan().info().is_blank();
  is_open_ = is_open_ && (is_adding_ || selection_.current() != Selection());
  announce();
}

void Editor::begin_drawing(Drawn drawn) {
  put_tools_away();
  selection_.select({});
  set_brush(brushes_.contains(drawn) ? brushes_.at(drawn) : usual_brush(drawn, session_.plan()));
  board_.setFocus();
}

void Editor::set_brush(const Brush& brush) {
  brushes_.insert_or_assign(brush.drawn, brush);
  board_.input().set_brush(brush);
  clear_words();
  announce();
}

void Editor::announce() {
  advice_model_.set_hidden(is_open());
  selection_.set_click_moves(is_overriding());
  emit changed();
}

void Editor::follow_selection() {
  clear_words();
  place_.reset();
  if (selection_.current() == Selection()) {
    // A blank table has nothing else to show, so its palette stays.
    is_open_ = is_adding_ = is_open_ && session_.plan().info().is_blank();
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
  clear_words();
  if (std::exchange(rule_set_, session_.plan().rule_set) != session_.plan().rule_set || is_another) {
    brushes_.clear();
    put_tools_away();
    is_open_ = is_open_ && !is_another;
  }
  if (is_another && is_empty_table()) {
    selection_.select({});
    is_open_ = is_adding_ = true;
    announce();
  } else if (is_overriding() && !was_overriding) {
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
    if (is_new && (ids.empty() || !only_first) && !is_among(piece.twin.value_or(Id{}), ids)) ids.push_back(piece.id);
  }
  if (!ids.empty()) selection_.select_pieces(ids);
}

void Editor::open(EditorPart part) {
  put_tools_away();
  is_open_ = true;
  is_adding_ = selection_.current() == Selection() || (is_adding_ && part == EditorPart::Pose);
  announce();
  emit focus_asked(part);
}

void Editor::begin_adding(std::optional<Point> place) {
  put_tools_away();
  if (selection_.route() != nullptr || selection_.is_shore()) selection_.select({});
  is_open_ = is_adding_ = true;
  place_ = place;
  clear_words();
  announce();
  emit focus_asked(EditorPart::Search);
}

void Editor::toggle_adding() {
  is_adding_ = !is_adding_;
  announce();
}

void Editor::close(bool keeps_override) {
  session_.end_draft(keeps_override);
  if (!board_.highlights().tape) put_tools_away();
  is_open_ = false;
  selection_.select({});
  board_.setFocus();
}

void Editor::make_way() {
  if (is_open() && !is_overriding()) close(true);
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
  if (brush()) return {};
  const TerrainKind& kind = session_.plan().rules().kind(choice.kind);
  std::vector<Action> actions;
  for (const Id id : is_adding_ ? std::vector<Id>() : selection_.pieces()) {
    const Piece& piece = *session_.plan().board.find(id);
    // Scatter is more likely meant to go beside a house than in its place.
    if ((piece.kind == kScatter) == (kind.id == kScatter) && piece.type != choice.type)
      actions.emplace_back(ReplacePiece{id, choice});
    // Picking what is there already changes nothing, but a second barrel is more likely meant than the same one.
    if (piece.type == choice.type && kind.id != kScatter && actions.empty() && id == selection_.pieces().back())
      return {};
  }
  if (!actions.empty()) return actions;
  return {AddPiece{choice, place_for(kind)}};
}

bool Editor::takes_in_hand(const PieceChoice& choice) const {
  const std::vector<Action> actions = actions_for(choice);
  const std::optional<Square> square = selected_as<Square>(selection_.current());
  return !actions.empty() && std::holds_alternative<AddPiece>(actions.front()) && !place_ &&
         !(square && session_.plan().board.is_empty(*square));
}

void Editor::pick(const PieceChoice& choice) {
  if (const std::optional<Brush> held = brush()) {
    set_brush({held->drawn, choice, "", session_.plan().rules().type(choice.type).depth});
  } else {
    apply(actions_for(choice));
  }
}

void Editor::apply(const std::vector<Action>& actions, Motion motion) {
  if (actions.empty()) return;
  const Plan before = session_.plan();
  QString reason = session_.attempt(actions, motion);
  if (reason.isEmpty() && session_.plan() == before) reason = reason_for_no_change(actions.front());
  const auto* placing = std::get_if<PlacePieces>(&actions.front());
  const bool adds = std::holds_alternative<AddPiece>(actions.front()) ||
                    (placing != nullptr && placing->verb == PlacePieces::Verb::Add);
  if (adds && !brush()) select_newcomers(before.board, false);
  if (placing != nullptr || adds || std::holds_alternative<AddRoute>(actions.front()))
    news_ = news_of_making_way(before.board, session_.plan().board);
  if (reason.isEmpty() && news_.isEmpty()) return;
  note_ = reason;
  if (!reason.isEmpty()) emit board_.requests().hinted(reason);
  announce();
}

}  // namespace terrain
