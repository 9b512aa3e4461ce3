#include "core/io/layout/layout.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/curve.h"
#include "core/io/layout/layout_rows.h"
#include "core/placement/by_hand/arranging.h"
#include "core/placement/by_hand/drawing.h"
#include "core/placement/placer/outline.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/play/edits/edit.h"
#include "core/rules/catalogue.h"
#include "core/rules/fields.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

bool is_route_row(const LayoutRow& row) {
  return row.picture.empty() && !row.outline.empty() && is_among(as_word(row.kind), route_kinds(), &RouteKind::id);
}

/// An owned piece of that name, or the picture that the row names, or the one that its kind or else its name calls for.
const PieceType& type_for_row(const LayoutRow& row, const RuleTables& rules) {
  const auto is_owned = [&row](const PieceType& type) { return type.in_collection && type.name == row.name; };
  if (const PieceType* owned = find_where(rules.types, is_owned)) return *owned;
  const Point size{row.width.value_or(0), row.depth.value_or(row.width.value_or(0))};
  const PieceType* picture = picture_named(row.picture.empty() ? row.name : row.picture);
  if (picture == nullptr && !row.picture.empty())
    throw FileError(row.place,
                    fmt::format("{} is not one of our pieces.{}", in_quotes(row.picture),
                                did_you_mean(as_word(row.picture), mapped(built_in_catalogue(), &PieceType::id))));
  const CollectionRow like{row.name, as_word(row.kind), 1, size.x, size.y};
  if (const TerrainKind* kind = picture == nullptr ? kind_for(like, rules) : nullptr)
    picture = &picture_for(like, *kind, rules);
  if (picture == nullptr) picture = picture_called(row.name + " " + row.kind, size);
  return rules.type(picture != nullptr ? picture->id : "ruined-hall");
}

/// True for the outline of a wall: up one side and back along the other, at one thickness.
bool is_strip(const Polygon& outline) {
  if (outline.size() % 2 != 0) return false;
  const double along = line_length(middle_of_strip(outline)) * thickness_of_strip(outline);
  return thickness_of_strip(outline) < line_length(middle_of_strip(outline)) + kBase &&
         thickness_of_strip(outline) <= kThickestWall && std::abs(area_of(outline) - along) < 0.25 * along;
}

void take_outline(Piece& piece, const LayoutRow& row, const PieceType& type) {
  if (how_drawn(type) == Drawn::AsLine && !is_strip(row.outline)) {
    const std::optional<Piece> wall = drawn_along(piece, row.outline, false, type.depth);
    if (!wall) throw FileError(row.place, "a wall needs a line of two places or more.");
    piece = *wall;
    return;
  }
  if (row.outline.size() < 3 || area_of(row.outline) == 0 || crosses_itself(row.outline))
    throw FileError(row.place, "the outline encloses no ground, or crosses itself.");
  const Piece listed = piece;
  set_outline(piece, row.outline);
  // A piece of the program's need not fill the box of its size, so a row that agrees with its outline is kept as it is.
  if (row.width && row.depth) {
    Pose pose = listed.pose();
    pose.outline = piece.outline;
    if (outline_fits(pose)) piece.pose() = pose;
  }
}

Piece piece_for_row(const LayoutRow& row, LookSeed look, const Plan& plan) {
  const RuleTables& rules = plan.rules();
  const PieceType& type = type_for_row(row, rules);
  const TerrainKind* named = rules.find_kind(as_word(row.kind));
  const TerrainKind& kind = named != nullptr && !type.in_collection ? *named : rules.kind_of(type);
  Piece piece = with_pose(
      loose_piece(Board(), kind, type, row.look.value_or(look), {row.width.value_or(0), row.depth.value_or(0)}),
      row.centre, row.angle);
  if (!row.outline.empty()) take_outline(piece, row, type);
  piece.id = Id{};
  ByHand by_hand;
  if (!row.name.empty() && row.name != type.name) by_hand.name = row.name;
  if (row.height && std::abs(*row.height - type.traits.height) > 0.03) by_hand.height = row.height;
  if (plan.info().is_blank() && ((!row.kind.empty() && row.kind != kind.id) || row.value != 0)) {
    by_hand.listed_kind = row.kind.empty() ? kind.id : row.kind;
    by_hand.listed_value = row.value;
  }
  set_sight(piece, by_hand);
  if (row.blocks_sight != piece.blocks_sight) by_hand.blocks_sight = row.blocks_sight;
  piece.by_hand = Shared(std::move(by_hand));
  set_type(piece, kind, type);
  return piece;
}

std::vector<Piece> pieces_for_rows(const std::vector<LayoutRow>& rows, const Plan& plan) {
  std::vector<Piece> pieces;
  for (const LayoutRow& row : rows) {
    if (!is_route_row(row)) pieces.push_back(piece_for_row(row, static_cast<LookSeed>(2 * pieces.size()), plan));
  }
  return pieces;
}

/// The smallest usual table that holds it all, or else one of whole feet.
TableSize table_round(const std::vector<LayoutRow>& rows, const std::vector<Piece>& pieces, const RuleSetInfo& info) {
  constexpr Inches kFoot = 12;
  constexpr Inches kOverEdge = 0.5;
  Polyline places = mapped(rows, &LayoutRow::centre);
  for (const Piece& piece : pieces)
    std::ranges::copy(moved(*piece.outline, {-kOverEdge, -kOverEdge}), std::back_inserter(places));
  const Box box = bounds(places);
  const auto side_for = [&](Inches reach) {
    return std::clamp(kFoot * std::ceil(reach / kFoot), kFoot, limits::kTableSide);
  };
  const std::vector<TableSize> usual = filtered(
      info.table_sizes, [&box](TableSize size) { return size.width >= box.right && size.height >= box.bottom; });
  if (usual.empty()) return {side_for(box.right), side_for(box.bottom)};
  return std::ranges::min(usual, {}, [](TableSize size) { return size.width * size.height; });
}

void check_on_table(const LayoutRow& row, TableSize table) {
  const Box reach = table.box().grown(is_route_row(row) ? 0.1 : kLargestPiece);
  if (table.box().grown(0.01).contains(row.centre) && (row.outline.empty() || reach.holds(bounds(row.outline)))) return;
  throw FileError(row.place, fmt::format("{} lies off a table of {}.", in_quotes(row.name), Unit().exact_text(table)));
}

void add_route_row(Board& board, const LayoutRow& row) {
  if (row.outline.size() < 2 || line_length(row.outline) < 1)
    throw FileError(row.place, "a route needs a line of two places or more.");
  if (board.routes.size() == limits::kRoutes)
    throw FileError(row.place, fmt::format("the limit is {} routes on a board.", limits::kRoutes));
  Route& route = board.add_route(route_kind(as_word(row.kind)), row.outline);
  route.width = std::clamp(row.width.value_or(route.width), kNarrowestRoute, kWidestRoute);
  route.bends = bends_of(route);
}

}  // namespace

std::optional<Plan> plan_from_layout(std::string_view text, std::string_view source, std::optional<TableSize> table) {
  const std::optional<LayoutSheet> sheet = read_layout_sheet(text, source);
  if (!sheet) return std::nullopt;
  BoardSettings settings;
  settings.rule_set = rule_set_named(kBlankTable);
  const std::vector<Piece> pieces = pieces_for_rows(sheet->rows, new_plan(settings, 0));
  const TableSize size =
      table.value_or(sheet->table.value_or(table_round(sheet->rows, pieces, settings.rule_set->info)));
  settings.table = size;
  if (!sheet->ground.empty()) settings.options["ground"] = sheet->ground;
  try {
    const Plan empty = new_plan(settings, 0);
    Edit edit(empty);
    for (const LayoutRow& row : sheet->rows) check_on_table(row, size);
    for (const Piece& piece : pieces) edit.place(piece);
    for (const LayoutRow& row : filtered(sheet->rows, is_route_row)) add_route_row(edit.plan.board, row);
    return edit.settle().commit("layout", "Opened a layout");
  } catch (const ChoiceError& error) {
    throw FileError(source, error.what());
  }
}

std::vector<Piece> pieces_from_layout(std::string_view text, std::string_view source, const Plan& plan) {
  std::vector<Piece> pieces = pieces_for_rows(read_layout_sheet(text, source).value_or(LayoutSheet()).rows, plan);
  if (pieces.empty()) return pieces;
  pieces = moved(std::move(pieces), plan.board.table().corner(), plan.board);
  // Those of a larger table may not all fit as they lie.
  for (Piece& piece : pieces) piece = moved({piece}, {}, plan.board).front();
  return pieces;
}

}  // namespace terrain
