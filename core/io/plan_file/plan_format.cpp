#include "core/io/plan_file/plan_format.h"

#include <fmt/format.h>
#include <limits>

#include "core/base/text.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/placer/outline.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/rules/catalogue.h"
#include "core/rules/coast_shape.h"

namespace terrain {
namespace {

using limits::kLargestCount;

/// How far past the table's edge a saved point may lie: the largest house with the largest garden, when crowded.
constexpr Inches kOverhang = 3 * kLargestPiece;
constexpr std::int64_t kLargestSeed = std::numeric_limits<Seed>::max();

void describe_card(const JsonField& field, Card& card) {
  std::string code = card.code();
  field.holds(code);
  const std::optional<Card> named = parse_card(code);
  if (!named) field.refuse(in_quotes(code) + " is not a card. The queen of diamonds is QD.");
  card = *named;
}

void describe_square(const JsonField& field, Square& square, Grid grid) {
  std::string name = square.name();
  field.holds(name);
  square = parse_square(name).value_or(Square{-1, -1});
  if (field.is_read() && !grid.holds(square)) field.refuse(in_quotes(name) + " is not a square of this board.");
}

void describe_size(const JsonField& field, TableSize& size, Inches least, Inches most) {
  field["width"].holds(size.width, least, most);
  field["height"].holds(size.height, least, most);
}

void describe_place(const JsonField& field, Point& place, Box reach) {
  field["x"].holds(place.x, reach.left, reach.right);
  field["y"].holds(place.y, reach.top, reach.bottom);
}

void describe_corner(const JsonField& field, Point& corner, Box reach) {
  const std::vector<JsonField> pair = field.items(2, 2);
  field.refuse_if(pair.size() < 2, "a point needs an x and a y.");
  pair[0].holds(corner.x, reach.left, reach.right);
  pair[1].holds(corner.y, reach.top, reach.bottom);
}

void describe_line(const JsonField& field, Polyline& points, int fewest, Box reach) {
  field.holds(points, limits::kPoints, describe_corner, reach);
  if (field.is_read() && (std::ssize(points) < fewest || line_length(points) == 0))
    field.refuse(fmt::format("this needs {} different points or more.", fewest));
}

void describe_collection_row(const JsonField& field, CollectionRow& row) {
  static const JsonField::Words pictures = mapped(built_in_catalogue(), &PieceType::id);
  field["name"].holds(row.name);
  field["kind"].holds(row.kind);
  field["count"].holds(row.count, 0, kMostInRow);
  field["width"].holds(row.width, 0, kLargestPiece);
  // Only a row with no size at all may have a side of 0.
  const Inches least = row.width > 0 || row.is_section() ? kSmallestPiece : 0;
  field["width"].holds(row.width, least, kLargestPiece);
  field["depth"].holds(row.depth, least, kLargestPiece);
  field.may_hold("card", row.card, describe_card);
  field.may_hold("picture", row.picture, pictures);
  field.may_hold("height", row.height, 0, kLargestPiece);
}

void describe_collection(const JsonField& field, Collection& collection) {
  field["pieces"].holds(collection.pieces, limits::kPieces, describe_collection_row);
  field["routes"].holds(collection.routes, limits::kKeys, 0, kMostRoute);
  std::erase_if(collection.routes, [](const auto& route) { return route.first != kRoad && route.first != kRiver; });
}

void describe_fact(const JsonField& field, FactValue& fact) {
  std::string text = fact_text(fact);
  field.holds(text);
  fact = text;
}

void describe_entrance(const JsonField& field, Entrance& entrance) {
  field["faces"].holds(entrance.faces, 0, 360);
  field["by"].holds(entrance.cause, {"road", "roll", "player"});
}

void describe_pose(const JsonField& field, Pose& pose, Box reach) {
  describe_place(field, pose.centre, reach);
  field["turn"].holds(pose.turn, 0, 360);
  field["width"].holds(pose.width, 0.01, 2 * limits::kTableSide);
  field["depth"].holds(pose.depth, 0.01, 2 * limits::kTableSide);
  field.may_hold("entrance", pose.entrance, describe_entrance);
  field.may_hold("crowded", pose.crowded);
  field["outline"].holds(pose.outline, describe_line, 3, reach);
  if (field.is_read() && !outline_fits(pose))
    field["outline"].refuse("it does not agree with the piece's x, y, width and depth.");
}

void describe_origin(const JsonField& field, Origin& origin) {
  field.usually_holds("key", origin.key);
  field.usually_holds("kind", origin.kind);
  field["look"].holds(origin.look_seed, 0, kLargestSeed);
}

void describe_anchor(const JsonField& field, Anchor& anchor, Grid grid) {
  if (field.has("belongs-to")) anchor = Attached{};
  if (field.has("square")) anchor = InSquare{};
  if (InSquare* place = std::get_if<InSquare>(&anchor)) {
    field["square"].holds(place->square, describe_square, grid);
    if (field.has("belongs-to")) field["belongs-to"].refuse("a piece that fills a square cannot belong to a building.");
    field.may_hold("chosen", place->type_was_chosen);
    if (field.has("growth", place->growth != 1)) field["growth"].holds(place->growth, 0.1, 4);
  } else if (Attached* garden = std::get_if<Attached>(&anchor)) {
    field["belongs-to"]["id"].holds(garden->house, 1, kLargestCount);
    field["belongs-to"]["side"].holds(garden->side, 0, 360);
  } else {
    field.may_hold("central", std::get<Loose>(anchor).is_centrepiece);
    field.may_hold("locked", std::get<Loose>(anchor).locked);
  }
}

void describe_piece_edits(const JsonField& field, Piece& piece) {
  ByHand edits = piece.edits();
  field.may_hold("blocks-sight", edits.blocks_sight);
  field.may_hold("height", edits.height, 0, kLargestPiece);
  set_sight(piece, edits);
  if (!field.has("by-hand", piece.by_hand.has_value())) {
    if (edits.height) piece.by_hand = Shared(std::move(edits));
    return;
  }
  bool is_named = edits.name.has_value();
  const JsonField record = field["by-hand"];
  record["origin"].holds(edits.origin, describe_origin);
  record.usually_holds("posed", edits.is_posed);
  record.usually_holds("named", is_named);
  record.may_hold("by-fix", edits.is_by_fix);
  record.may_hold("may-overlap", edits.may_overlap);
  record.may_hold("listed-kind", edits.listed_kind);
  record.may_hold("listed-value", edits.listed_value, -kLargestCount, kLargestCount);
  if (is_named) edits.name = piece.name;
  piece.by_hand = Shared(std::move(edits));
}

void describe_piece(const JsonField& field, Piece& piece, const RuleTables& rules, Grid grid, Box reach) {
  field["id"].holds(piece.id, 1, kLargestCount);
  field["kind"].holds(piece.kind, mapped(rules.kinds, &TerrainKind::id));
  const TerrainKind& kind = rules.kind(piece.kind);
  // Players may place any piece of the catalogue, and have it count as any kind.
  field["sort"].holds(piece.type, limits::kNotesLength);
  if (!field.has("by-hand", true) || rules.find_any_type(piece.type) == nullptr)
    field["sort"].holds(piece.type, kind.types);
  if (field.is_read()) set_type(piece, kind, rules.type(piece.type));
  field["name"].holds(piece.name);
  describe_anchor(field, piece.anchor, grid);
  field.may_hold("stands-on", piece.stands_on, 1, kLargestCount);
  field.may_hold("key", piece.placed_by);
  field["look"].holds(piece.look_seed, 0, kLargestSeed);
  field.may_hold("twin", piece.twin, 1, kLargestCount);
  describe_piece_edits(field, piece);
  field.refuse_if(!kind.loose && !piece.square() && !piece.is_placed(), "'square' is missing.");
  describe_pose(field, piece, reach);
}

void describe_route(const JsonField& field, Route& route, Box reach) {
  std::string kind = route.kind->id;
  field["id"].holds(route.id, 1, kLargestCount);
  field["kind"].holds(kind, mapped(route_kinds(), &RouteKind::id));
  route.kind = route_kind(kind);
  field["width"].holds(route.width, 0.1, kWidestRoute);
  field.may_hold("key", route.placed_by);
  field.may_hold("locked", route.locked);
  field.may_hold("bends", route.bends, describe_line, 2, reach);
  field["points"].holds(route.points, describe_line, 2, reach);
}

void describe_crossing(const JsonField& field, Crossing& crossing, const RuleTables& rules, Box reach) {
  field["key"].holds(crossing.key);
  field["kind"].holds(crossing.kind, mapped(rules.crossings, &CrossingKind::id));
  describe_place(field, crossing.centre, reach);
  field["direction"].holds(crossing.direction, 0, 360);
  if (field.has("width", crossing.width != Crossing{}.width)) field["width"].holds(crossing.width, 0.1, kWidestRoute);
  if (field.has("span", crossing.span != Crossing{}.span)) field["span"].holds(crossing.span, 0.1, kWidestRoute);
  const CrossingKind& kind = crossing_kind(crossing.kind);
  crossing.name = kind.name;
  crossing.kind_name = kind.kind_name;
  crossing.has_landings = kind.has_landings;
}

void describe_answer(const JsonField& field, Answer& answer, Box reach) {
  field["by"].holds(answer.source, {"seed", "hand", "play"});
  field.may_hold("roll", answer.roll, 1, kLargestCount);
  field.may_hold("own", answer.by_own_dice);
  field.may_hold("card", answer.card, describe_card);
  field.may_hold("result", answer.result);
  field.may_hold("spot", answer.spot, describe_place, reach);
}

void describe_logged_roll(const JsonField& field, LogEntry& entry, const RuleTables& rules) {
  if (entry.type == LogEntry::Type::Spin) field["roll"].holds(entry.roll, 1, 360);
  if (entry.type != LogEntry::Type::Roll) {
    field.may_hold("table", entry.table);
    if (field.has("table") && !rules.decks.contains(entry.table))
      field["table"].refuse(in_quotes(entry.table) + " is not a deck of this rule set.");
    return;
  }
  field["table"].holds(entry.table);
  const RollTable* table = rules.find_table(entry.table);
  field["table"].refuse_if(table == nullptr, in_quotes(entry.table) + " is not a roll table of this rule set.");
  const Dice dice = table != nullptr ? table->dice : Dice{};
  field["roll"].holds(entry.roll, dice.lowest(), dice.highest());
  field["roll"].refuse_if(!dice.can_give(entry.roll), "the dice cannot give this roll.");
}

void describe_displaced(const JsonField& field, std::pair<Id, Pose>& piece, Box reach) {
  field["id"].holds(piece.first, 1, kLargestCount);
  describe_pose(field, piece.second, reach);
}

void describe_log_entry(const JsonField& field, LogEntry& entry, const RuleTables& rules, Grid grid, Box reach) {
  field["step"].holds(entry.type, {"roll", "deal", "card", "edit", "spin", "choice", "place"});
  field["key"].holds(entry.key);
  field.may_hold("square", entry.square, describe_square, grid);
  field.may_hold("card", entry.card, describe_card);
  describe_logged_roll(field, entry, rules);
  field.may_hold("own", entry.by_own_dice);
  field.may_hold("who", entry.who);
  // A file has the title as people read it, with the square before it.
  std::string title = entry.title.empty() ? "" : title_of(entry, grid);
  field.may_hold("title", title);
  const std::string start = entry.square && grid.has_named_squares() ? entry.square->name() + ": " : "";
  entry.title = title.substr(title.starts_with(start) ? start.size() : 0);
  field.may_hold("outcome", entry.outcome, limits::kNotesLength);
  field["note"].holds(entry.note, limits::kNotesLength);
  field.may_hold("left-off", entry.is_left_off);
  std::vector<std::pair<Id, Pose>> displaced(entry.displaced.begin(), entry.displaced.end());
  field.may_hold("displaced", displaced, limits::kPieces, describe_displaced, reach);
  entry.displaced.insert(displaced.begin(), displaced.end());
}

void describe_lock(const JsonField& field, Square& square, Grid grid) {
  describe_square(field["square"], square, grid);
}

void describe_board_edits(const JsonField& field, BoardEdits& edits) {
  field["removed"].holds(edits.removed, limits::kKeys, describe_origin);
  field.usually_holds("edited", edits.is_edited);
  field.usually_holds("shore", edits.has_shaped_shore);
  field.usually_holds("crossings", edits.has_chosen_crossings);
}

void describe_ship(const JsonField& field, Ship& ship, std::int64_t fleets) {
  field["name"].holds(ship.name);
  field["fleet"].holds(ship.fleet, 0, fleets - 1);
  field["stars"].holds(ship.stars, 1, kMostStars);
  field["hits"].holds(ship.hits, limits::kKeys);
  field["further-losses"].holds(ship.further_losses, -std::int64_t{limits::kKeys},
                                std::int64_t{kMostStars} * kStarPoints);
}

void describe_battle(const JsonField& field, Battle& battle, const RuleSetInfo& info) {
  field.refuse_if(!info.has_fleets, "this rule set has no fleets.");
  std::vector<std::string> phases(battle.phases.begin(), battle.phases.end());
  field["fleets"].holds(battle.fleets, kMostFleets);
  field["phases"].holds(phases, battle.phases.size());
  field.refuse_if(battle.fleets.empty() || phases.size() < battle.phases.size(), "it needs a fleet, and three phases.");
  std::ranges::copy(phases, battle.phases.begin());
  field["ships"].holds(battle.ships, kMostShips, describe_ship, std::ssize(battle.fleets));
  field["target"].holds(battle.target, 0, kMostShips);
  field["turn"].holds(battle.turn, 0, kLargestCount);
  field["drawn"].holds(battle.drawn, battle.turn_cards(), 0, static_cast<int>(battle.turn_cards()) - 1);
}

void describe_shore(const JsonField& field, Coast& coast, const Board& board) {
  const auto [least, most] = water_limits(board);
  std::vector<Inches> water = mapped(*coast.shore, &ShorePoint::water);
  std::vector<Bank> banks = mapped(*coast.shore, &ShorePoint::bank);
  field["water"].holds(water, Coast::kPoints, least - 0.01, most + 0.01);
  field["banks"].holds(banks, Coast::kPoints, bank_words());
  field.may_hold("locked", coast.locked);
  field.refuse_if(std::min(water.size(), banks.size()) < Coast::kPoints,
                  fmt::format("'water' and 'banks' need {} items each.", Coast::kPoints));
  std::vector<ShorePoint> points(water.size());
  for (std::size_t point = 0; point < points.size(); ++point) points[point] = {water[point], banks[point]};
  coast.shore = Shared(std::move(points));
}

void describe_zone(const JsonField& field, Zone& zone, Box reach) {
  field["name"].holds(zone.name);
  field.may_hold("shape", zone.shape, JsonField::Words{"strip", "landing", "outline"});
  if (zone.shape == Zone::Shape::Outline) {
    field["outline"].holds(zone.outline, describe_line, 3, reach);
  } else {
    field["edge"].holds(zone.edge, {"top", "bottom", "left", "right"});
    field["depth"].holds(zone.depth, Zone::kLeastDepth, limits::kTableSide);
  }
}

void describe_objective(const JsonField& field, Objective& objective, Box reach) {
  field["name"].holds(objective.name);
  describe_place(field, objective.at, reach);
}

}  // namespace

void describe_format(const JsonField& file) {
  std::string program(file.is_read() ? "" : kPlanProgram);
  file.may_hold("program", program);
  file.refuse_if(program != kPlanProgram,
                 "this is JSON, but not a saved plan. A plan is what Save, or -o NAME.terrain, writes.");
  int format = kPlanFormat;
  file["format"].holds(format, 1, kLargestCount);
  if (format > kPlanFormat)
    file.refuse(
        fmt::format("this plan is in format {}, and this program reads up to format {}. Use a newer Terrain Planner.",
                    format, kPlanFormat));
}

void describe_rules(const JsonField& file, SavedRules& rules) {
  file["system"].holds(rules.system);
  file.may_hold("generator", rules.generator, limits::kTextBytes);
  file.may_hold("house-rules", rules.house_rules, limits::kTextBytes);
  file.may_hold("collection", rules.collection, describe_collection);
}

void describe_event(const JsonField& file, Event& event) {
  const JsonField about = file["event"];
  about.usually_holds("name", event.name);
  about.usually_holds("date", event.date);
  about.usually_holds("notes", event.notes, limits::kNotesLength);
  about.usually_holds("collection-name", event.collection_name);
  about.usually_holds("alike", event.is_alike);
  about["where"].holds(event.tests, limits::kKeys);
  file["options"].holds(event.settings.options, limits::kKeys, limits::kNotesLength);
  file["max-gap"].holds(event.settings.max_gap, 0, limits::kLargestMaxGap);
  file.may_hold("table", event.settings.table, describe_size, 0, limits::kTableSide);
}

void describe_box(const JsonField& field, Collection& box, const Collection& left) {
  const std::vector<JsonField> counts = field["counts"].items(box.pieces.size(), box.pieces.size());
  field["counts"].refuse_if(counts.size() < box.pieces.size(), "it needs a count for each row of the collection.");
  for (std::size_t row = 0; row < counts.size(); ++row) {
    counts[row].holds(box.pieces[row].count, 0, kMostInRow);
    if (box.pieces[row].count > left.pieces[row].count)
      counts[row].refuse(
          fmt::format("the tables use more of {} than the collection has.", in_quotes(box.pieces[row].name)));
  }
  if (!field.is_read()) field["routes"].holds(box.routes, limits::kKeys, 0, kMostRoute);
  for (auto& [kind, length] : box.routes) field["routes"][kind].holds(length, 0, left.routes.at(kind) + 0.1);
}

void describe_set_up(const JsonField& file, Plan& plan) {
  file.may_hold("title", plan.title);
  file.may_hold("notes", plan.notes, limits::kNotesLength);
  file.may_hold("underlay", plan.underlay, limits::kUnderlayBytes);
  file["options"].holds(plan.options, limits::kKeys, limits::kNotesLength);
  file.usually_holds("seed", plan.seed, 0, kLargestSeed);
  // The whole table is checked later, with the message that a size gets anywhere else.
  file.may_hold("whole-table", plan.whole_table, describe_size, 0, kLargestCount);
  describe_size(file["table"], plan.board.land, plan.whole_table ? 1 : 0,
                plan.whole_table ? limits::kTableSide : kLargestCount);
  file["max-gap"].holds(plan.max_gap, 0, limits::kLargestMaxGap);
  file.usually_holds("kept", plan.kept);
  file.may_hold("table-number", plan.table_number, 1, limits::kEventTables);
  file.may_hold("own-dice", plan.own_dice);
  file.may_hold("mirrored-left-right", plan.mirror.left_right);
  file.may_hold("mirrored-top-bottom", plan.mirror.top_bottom);
  file["facts"].holds(plan.facts, limits::kKeys, describe_fact);
}

void describe_board(const JsonField& file, Plan& plan) {
  Board& board = plan.board;
  const Box reach = board.land.box().grown(kOverhang);
  if (board.coast) describe_shore(file["shore"], *board.coast, board);
  file["pieces"].holds(board.pieces, limits::kPieces, describe_piece, plan.rules(), board.grid, reach);
  file["routes"].holds(board.routes, limits::kRoutes, describe_route, reach);
  file["crossings"].holds(board.crossings, limits::kPieces, describe_crossing, plan.rules(), reach);
  file["answers"].holds(plan.answers, limits::kKeys, describe_answer, reach);
  file["rerolls"].holds(plan.rerolls, limits::kKeys, 0, kLargestCount);
  file["log"].holds(plan.log, limits::kLogEntries, describe_log_entry, plan.rules(), board.grid, reach);
  file.may_hold("ignored-findings", plan.ignored_findings, limits::kKeys);
  file.may_hold("locked", board.locked_squares, limits::kKeys, describe_lock, board.grid);
  file.usually_holds("by-hand", plan.by_hand, describe_board_edits);
  file.may_hold("battle", plan.battle, describe_battle, plan.info());
  file.may_hold("zones", board.zones, limits::kMarkers, describe_zone, reach);
  file.may_hold("objectives", board.objectives, limits::kMarkers, describe_objective, reach);
}

}  // namespace terrain
