#include "app/window/board/board_view.h"

#include <QApplication>
#include "app/window/board/accessible_board.h"
#include "app/window/kit/theme.h"
#include "core/placement/loose_placement.h"
#include "core/placement/route_shaping.h"
#include "core/placement/shore_shaping.h"

namespace terrain {

void BoardView::select(const Selection& selection) {
  is_gathering_ = false;
  go_to(selection);
}

void BoardView::select_pieces(const std::vector<Id>& ids) {
  highlights_.also_selected.assign(ids.begin(), ids.end() - (ids.empty() ? 0 : 1));
  is_gathering_ = true;
  go_to(ids.empty() ? Selection() : Selection(ids.back()));
  is_gathering_ = false;
}

void BoardView::go_to(const Selection& selection) {
  const Piece* before = selected_piece();
  if (!is_gathering_) highlights_.also_selected.clear();
  highlights_.selection = selection;
  selected_square_ = selected();
  if (selected_piece() != before) pose_grip_.reset();
  if (selected_square_) highlights_.sight.eye = board().box_of(*selected_square_).centre();
  if (const Piece* piece = selected_piece()) highlights_.sight.eye = piece->centre;
  emit selection_changed();
  announce_selection(*this);
  show_frame();
}

void BoardView::gather() {
  highlights_.also_selected = selected_pieces();
  is_gathering_ = true;
  setFocus();
  emit hinted(tr("Go to another with the arrows; Shift+X keeps that too, and Esc lets go of them all"));
  show_frame();
}

void BoardView::revise_selection() {
  std::erase_if(highlights_.also_selected, [this](Id id) { return board().find(id) == nullptr; });
  const bool has_square = selected_square_ && board().grid.has_squares() && board().grid.holds(*selected_square_);
  if (selected_route() != nullptr || selected_piece() != nullptr || (is_shore_selected() && board().coast)) {
    selected_square_ = selected();
  } else if (highlights_.selection != Selection() && (!has_square || !selected())) {
    select(has_square ? Selection(selected_square_.value_or(Square{})) : Selection());
  }
}

std::optional<Square> BoardView::selected() const {
  const Piece* piece = board().find(selected_as<Id>(highlights_.selection).value_or(Id{}));
  return piece != nullptr ? piece->square() : selected_as<Square>(highlights_.selection);
}

const Piece* BoardView::selected_piece() const {
  const std::optional<Square> square = selected_as<Square>(highlights_.selection);
  if (square && !board().is_empty(*square)) return board().pieces_in(*square).back();
  return board().find(selected_as<Id>(highlights_.selection).value_or(Id{}));
}

std::vector<Id> BoardView::selected_pieces() const {
  std::vector<Id> ids = highlights_.also_selected;
  if (const Piece* piece = selected_piece(); piece != nullptr && std::ranges::count(ids, piece->id) == 0)
    ids.push_back(piece->id);
  return ids;
}

const Route* BoardView::selected_route() const {
  return board().find_route(selected_as<RouteBend>(highlights_.selection).value_or(RouteBend{}).route);
}

Point BoardView::selected_bend() const {
  const Polyline bends = selected_route() != nullptr ? bends_of(*selected_route()) : Polyline{last_place()};
  return bends[std::min(selected_as<RouteBend>(highlights_.selection).value_or(RouteBend{}).bend, bends.size() - 1)];
}

void BoardView::select_next_route() {
  const std::vector<Route>& routes = board().routes;
  const Route* current = selected_route();
  if (board().coast && (routes.empty() || current == &routes.back())) {
    select(ShoreHandle{shore_handles().size() / 2});
    setFocus();
    emit hinted(tr("Arrows: another point of the shore · Shift+arrows, Ctrl+arrows: move it · Enter: more"));
    return;
  }
  if (routes.empty()) return;
  select(RouteBend{(current == nullptr || current == &routes.back() ? routes.front() : *std::next(current)).id, 0});
  setFocus();
  emit hinted(tr(
      "Arrows: another bend · Shift+arrows, Ctrl+arrows: move it · B: add a bend · Delete: remove it · Enter: more"));
}

Polyline BoardView::shore_handles() const {
  const std::optional<Shore> shore = board().shore();
  return shore ? terrain::shore_handles(*shore) : Polyline();
}

Handles BoardView::handles() const {
  std::vector<const Piece*> pieces;
  for (const Id id : selected_pieces()) pieces.push_back(board().find(id));
  if (preview() != nullptr || highlights_.tape || carried_in_ || !piece_tool_.dragged().empty()) pieces.clear();
  return handles_for(pieces, viewport_, rect(), em(*this));
}

void BoardView::show_pose(Grip grip) {
  pose_grip_ = grip;
  place_pose_bar();
}

void BoardView::type_pose() {
  show_pose(pose_grip_.value_or(Grip::Resize));
  pose_bar_->focus_on(pose_grip_.value_or(Grip::Resize));
}

void BoardView::place_pose_bar() {
  if (!pose_grip_ || selected_pieces().size() != 1 || selected_piece() == nullptr || handles().grips.empty()) {
    if (pose_bar_->isAncestorOf(QApplication::focusWidget())) setFocus();
    pose_bar_->hide();
    return;
  }
  const Piece& piece = *selected_piece();
  const Reshaping reshaping = highlights_.reshaping.value_or(Reshaping{});
  const Piece shown = with_pose(piece, piece.centre, piece.turn + reshaping.turn, reshaping.factor);
  pose_bar_->show_piece(shown, board().unit, handles().frame | viewport_.on_screen(bounds(*shown.outline)));
}

void BoardView::carry_in(const PieceChoice& choice, const QPoint& where) {
  const RuleTables& rules = state().plan.rules();
  if (!carried_in_ || carried_in_->choice != choice) {
    const Piece piece = loose_piece(board(), rules.kind(choice.kind), rules.type(choice.type), 1);
    carried_in_ = {choice, with_pose(piece, board().land.box().centre(), 0), std::nullopt};
  }
  const Point at = viewport_.on_table(mapFromGlobal(where));
  const bool is_over = rect().contains(mapFromGlobal(where)) &&
                       (rules.kind(choice.kind).loose ? board().table() : board().land.box()).contains(at);
  carried_in_->at = is_over ? std::optional(at) : std::nullopt;
  highlights_.pointed_at =
      is_over && !rules.kind(choice.kind).loose ? std::optional(board().square_at(at)) : std::nullopt;
  show_frame();
}

void BoardView::end_carrying_in(bool is_wanted) {
  const std::optional<CarriedIn> carried = std::exchange(carried_in_, std::nullopt);
  highlights_.pointed_at.reset();
  if (is_wanted && carried && carried->at) emit asked(AddPiece{carried->choice, *carried->at}, Motion::Instant);
  show_frame();
}

}  // namespace terrain
