#include <fmt/format.h>
#include <algorithm>
#include <limits>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/json/json_field.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/plan_file/plan_json.h"
#include "core/io/plan_file/plan_migration.h"
#include "core/io/plan_file/plan_validation.h"
#include "core/placement/pieces/square_placement.h"
#include "core/placement/placer/outline.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/plan/coast_options.h"
#include "core/rule_sets/registry.h"
#include "core/rules/catalogue.h"
#include "core/rules/coast_shape.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

using limits::kLargestCount;

constexpr std::size_t kLongestNote = 5000;
constexpr Inches kWidestRoute = 24;
/// How far past the table's edge a saved point may lie: the largest house with the largest garden, when crowded.
constexpr Inches kOverhang = 3 * kLargestPiece;

template <typename Item>
std::vector<std::string> ids_of(const std::vector<Item>& items) {
  std::vector<std::string> ids;
  ids.reserve(items.size());
  for (const Item& item : items) ids.push_back(item.id);
  return ids;
}

/// Runs one of the checks that choices get, and names the place in the file if it fails.
template <typename Check>
void check_at(const JsonField& field, const Check& check) {
  try {
    check();
  } catch (const ChoiceError& error) {
    field.refuse(error.what());
  }
}

std::optional<Card> card_in(const JsonField& record) {
  const std::optional<JsonField> field = record.find("card");
  if (!field) return std::nullopt;
  const std::optional<Card> card = parse_card(field->text());
  if (!card) field->refuse(in_quotes(field->text()) + " is not a card. The queen of diamonds is QD.");
  return card;
}

Collection collection_in(const JsonField& field) {
  Collection collection;
  for (const JsonField& row : field["pieces"].items(limits::kPieces)) {
    const bool has_size =
        row["width"].number(0, kLargestPiece) > 0 || CollectionRow{"", row["kind"].text()}.is_section();
    const Inches least = has_size ? kSmallestPiece : 0;
    collection.pieces.push_back({row["name"].text(), row["kind"].text(), row["count"].integer(0, kMostInRow),
                                 row["width"].number(least, kLargestPiece), row["depth"].number(least, kLargestPiece),
                                 card_in(row)});
    if (const std::optional<JsonField> picture = row.find("picture"))
      collection.pieces.back().picture = built_in_catalogue()[picture->one_of(ids_of(built_in_catalogue()))].id;
  }
  for (const std::string kind : {"road", "river"}) {
    if (const std::optional<JsonField> length = field["routes"].find(kind))
      collection.routes[kind] = length->number(0, kMostRoute);
  }
  return collection;
}

class PlanReader {
 public:
  explicit PlanReader(const Shared<RuleSet>& rule_set) : info_(rule_set->info), rules_(rule_set->rules) {
    plan_.rule_set = rule_set;
    plan_.board.grid = info_.grid;
  }

  Plan read(const JsonField& file) {
    read_settings(file);
    read_coast(file);
    Board& board = plan_.board;
    for (const JsonField& field : file["pieces"].items(limits::kPieces)) add_piece(field);
    check_gardens(file["pieces"]);
    for (const JsonField& field : file["routes"].items(limits::kRoutes)) board.routes.push_back(route(field));
    for (const JsonField& field : file["crossings"].items(limits::kPieces)) board.crossings.push_back(crossing(field));
    for (const auto& [key, field] : file["answers"].members(limits::kKeys)) plan_.answers[StepKey(key)] = answer(field);
    for (const auto& [key, field] : file["rerolls"].members(limits::kKeys))
      plan_.rerolls[StepKey(key)] = field.integer(0, kLargestCount);
    for (const JsonField& field : file["log"].items(limits::kLogEntries)) plan_.record(log_entry(field));
    read_marks(file);
    if (const std::optional<JsonField> battle = file.find("battle")) read_battle(*battle);
    if (const std::optional<Contradiction> found = contradiction_in(plan_)) file.refuse_at(found->place, found->cause);
    if (const std::optional<JsonField> by_hand = file.find("by-hand")) {
      for (const JsonField& each : (*by_hand)["removed"].items(limits::kKeys))
        plan_.by_hand.removed.push_back(origin(each));
      plan_.by_hand.has_shaped_shore = by_hand->flag("shore");
      plan_.by_hand.has_chosen_crossings = by_hand->flag("crossings");
      plan_.by_hand.is_edited = by_hand->find("edited") ? by_hand->flag("edited") : logs_an_edit(plan_);
    } else {
      record_edits_of_format_2(plan_);
    }
    return std::move(plan_);
  }

 private:
  void read_settings(const JsonField& file) {
    plan_.title = file.text_or_empty("title");
    plan_.notes = file.text_or_empty("notes", limits::kNotesLength);
    if (const std::optional<JsonField> seed = file.find("seed")) {
      plan_.seed = static_cast<Seed>(seed->whole_number(0, std::numeric_limits<Seed>::max()));
    }
    const JsonField table = file["table"];
    plan_.board.land = {table["width"].number(0, kLargestCount), table["height"].number(0, kLargestCount)};
    if (const std::optional<JsonField> whole = file.find("whole-table")) {
      plan_.whole_table = {(*whole)["width"].number(0, kLargestCount), (*whole)["height"].number(0, kLargestCount)};
      plan_.board.land = {table["width"].number(1, limits::kTableSide), table["height"].number(1, limits::kTableSide)};
    }
    check_at(file.find("whole-table").value_or(table), [this] { check_table(info_, plan_.chosen_table()); });
    plan_.max_gap = file["max-gap"].integer(0, limits::kLargestMaxGap);
    plan_.kept = file.flag("kept");
    if (const std::optional<JsonField> number = file.find("table-number"))
      plan_.table_number = number->integer(1, limits::kEventTables);
    plan_.own_dice = file.flag("own-dice");
    plan_.mirror = {file.flag("mirrored-left-right"), file.flag("mirrored-top-bottom")};
    for (const Option& option : info_.options) plan_.options[option.key] = option.default_value;
    for (const std::pair<std::string, JsonField>& option : file["options"].members(limits::kKeys)) {
      plan_.options[option.first] = option.second.text(kLongestNote);
      check_at(option.second, [&] { check_option(info_, option.first, plan_.options[option.first]); });
    }
    for (const auto& [key, field] : file["facts"].members(limits::kKeys)) plan_.facts[key] = fact(key, field);
    if (const Hooks& hooks = plan_.rule_set->hooks; hooks.check_options)
      check_at(file["options"], [&] { hooks.check_options(plan_); });
    derive_table(plan_);
  }

  [[nodiscard]] FactValue fact(const std::string& key, const JsonField& field) const {
    std::string text = field.text();
    if (const RollTable* table = rules_.find_table(key)) {
      std::vector<std::string> results{std::string(kNone), std::string(kDrawn)};
      for (const TableRow& row : table->rows) results.push_back(row.result);
      return results[field.one_of(results)];
    }
    const auto known = std::ranges::find(info_.facts, key, &Fact::key);
    if (known == info_.facts.end() || known->type == Fact::Type::Word || text.empty()) return text;
    if (known->type == Fact::Type::Flag) {
      if (text != "true" && text != "false") field.refuse(in_quotes(text) + " is neither true nor false.");
      return text == "true";
    }
    const std::optional<double> number = parse_number(text);
    if (!number) field.refuse(in_quotes(text) + " is not a finite number.");
    return *number;
  }

  void read_coast(const JsonField& file) {
    const std::optional<Edge> edge = edge_named(plan_.fact(kSeaEdge));
    for (const std::string key : {"coast", "sea-edge"}) {
      const bool is_known = key == kCoast ? plan_.fact(key) != kNone && plan_.fact(key) != kDrawn : edge.has_value();
      if (plan_.facts.contains(key) && !(is_known && wants_coast(plan_)))
        file["facts"][key].refuse("it does not agree with the options.");
    }
    if (const std::optional<TableSize> table = plan_.whole_table) {
      const auto leaves_the_land = [&](Edge each) { return land_beside_sea(plan_, *table, each) == plan_.board.land; };
      const bool agrees =
          edge ? leaves_the_land(*edge) : *table == plan_.board.land || std::ranges::any_of(kEdges, leaves_the_land);
      if (!wants_coast(plan_) || edges_with_room(plan_, *table).empty() || !agrees)
        file["whole-table"].refuse("it does not agree with the table and the sea.");
    } else if (edge && sea_depth(plan_) > 0) {
      plan_.whole_table = table_with_sea(plan_, plan_.board.land, *edge);
      check_at(file["table"], [this] { check_table(info_, plan_.chosen_table()); });
    }
    if (!edge || !plan_.facts.contains(kCoast)) {
      if (file.find("shore")) file["shore"].refuse("the facts name no coast for it.");
      return;
    }
    const JsonField shore = file["shore"];
    Coast& coast = plan_.board.coast.emplace(
        Coast{std::string(plan_.fact(kCoast)), *edge, sea_depth(plan_), {}, shore.flag("locked")});
    const std::vector<JsonField> water = shore["water"].items(Coast::kPoints);
    const std::vector<JsonField> banks = shore["banks"].items(Coast::kPoints);
    if (std::min(water.size(), banks.size()) < Coast::kPoints)
      shore.refuse(fmt::format("'water' and 'banks' need {} items each.", Coast::kPoints));
    const auto [least, most] = water_limits(plan_.board);
    std::vector<ShorePoint> points(Coast::kPoints);
    for (std::size_t point = 0; point < points.size(); ++point)
      points[point] = {water[point].number(least - 0.01, most + 0.01),
                       static_cast<Bank>(banks[point].one_of(bank_words()))};
    coast.shore = Shared(std::move(points));
  }

  [[nodiscard]] Zone zone(const JsonField& field) const {
    const std::optional<JsonField> word = field.find("shape");
    const Zone::Shape shape =
        word ? static_cast<Zone::Shape>(word->one_of(plan_words::zone_shapes())) : Zone::Shape::Strip;
    if (shape == Zone::Shape::Outline) return {field["name"].text(), Edge::Top, 0, shape, points(field["outline"], 3)};
    return {field["name"].text(),
            kEdges.at(field["edge"].one_of(plan_words::edges())),
            field["depth"].number(Zone::kLeastDepth, limits::kTableSide),
            shape,
            {}};
  }

  void read_marks(const JsonField& file) {
    Board& board = plan_.board;
    const auto list = [&file](const std::string& key, std::size_t most) {
      const std::optional<JsonField> field = file.find(key);
      return field ? field->items(most) : std::vector<JsonField>();
    };
    for (const JsonField& id : list("ignored-findings", limits::kKeys)) plan_.ignored_findings.insert(id.text());
    for (const JsonField& field : list("locked", limits::kKeys)) {
      const std::optional<Square> square = square_in(field);
      if (!square) field.refuse("'square' is missing.");
      board.locked_squares.insert(*square);
    }
    for (const JsonField& field : list("zones", limits::kMarkers)) board.zones.push_back(zone(field));
    for (const JsonField& field : list("objectives", limits::kMarkers))
      board.objectives.push_back({field["name"].text(), point(field["x"], field["y"])});
  }

  [[nodiscard]] Ship ship(const JsonField& field) const {
    const int fleets = static_cast<int>(plan_.battle.fleets.size());
    Ship ship{field["name"].text(),
              static_cast<std::size_t>(field["fleet"].integer(0, fleets - 1)),
              field["stars"].integer(1, kMostStars),
              {},
              field["further-losses"].integer(-static_cast<int>(limits::kKeys), kMostStars * kStarPoints)};
    for (const JsonField& hit : field["hits"].items(limits::kKeys)) {
      const Answer* drawn = plan_.answer(ship.hits.emplace_back(hit.text()));
      if (drawn == nullptr || !drawn->card) hit.refuse(in_quotes(hit.text()) + " is not a card that has been drawn.");
    }
    return ship;
  }

  void read_battle(const JsonField& field) {
    Battle& battle = plan_.battle;
    if (!info_.has_fleets) field.refuse("this rule set has no fleets.");
    battle.fleets.clear();
    for (const JsonField& name : field["fleets"].items(kMostFleets)) battle.fleets.push_back(name.text());
    const std::vector<JsonField> phases = field["phases"].items(battle.phases.size());
    if (battle.fleets.empty() || phases.size() < battle.phases.size())
      field.refuse("it needs a fleet, and three phases.");
    std::ranges::transform(phases, battle.phases.begin(), [](const JsonField& name) { return name.text(); });
    for (const JsonField& each : field["ships"].items(kMostShips)) battle.ships.push_back(ship(each));
    battle.target = static_cast<std::size_t>(field["target"].integer(0, kMostShips));
    battle.turn = field["turn"].integer(0, kLargestCount);
    for (const JsonField& card : field["drawn"].items(battle.turn_cards())) {
      const auto number = static_cast<std::size_t>(card.integer(0, static_cast<int>(battle.turn_cards()) - 1));
      if (std::ranges::count(battle.drawn, number) > 0) card.refuse("this card has been drawn already.");
      battle.drawn.push_back(number);
    }
  }

  void check_gardens(const JsonField& pieces) const {
    for (const Piece& piece : plan_.board.pieces) {
      const Piece* house = plan_.board.find(piece.house().value_or(Id{}));
      if (piece.house() && (house == nullptr || !house->square()))
        pieces.refuse(in_quotes(piece.name) + " belongs to something that is not a square's building.");
    }
  }

  [[nodiscard]] Point point(const JsonField& x, const JsonField& y) const {
    const Box reach = plan_.board.land.box().grown(kOverhang);
    return {x.number(reach.left, reach.right), y.number(reach.top, reach.bottom)};
  }

  [[nodiscard]] std::vector<Point> points(const JsonField& list, std::size_t fewest) const {
    std::vector<Point> all;
    for (const JsonField& field : list.items(limits::kPoints)) {
      const std::vector<JsonField> pair = field.items(2);
      if (pair.size() < 2) field.refuse("a point needs an x and a y.");
      all.push_back(point(pair[0], pair[1]));
    }
    if (all.size() < fewest || line_length(all) == 0)
      list.refuse(fmt::format("this needs {} different points or more.", fewest));
    return all;
  }

  [[nodiscard]] Id new_id(const JsonField& field) const {
    const Id id{field.integer(1, kLargestCount)};
    const std::vector<Route>& routes = plan_.board.routes;
    if (plan_.board.find(id) != nullptr || std::ranges::find(routes, id, &Route::id) != routes.end()) {
      field.refuse("another piece or route has this id.");
    }
    return id;
  }

  [[nodiscard]] std::optional<Square> square_in(const JsonField& record) const {
    const std::optional<JsonField> field = record.find("square");
    if (!field) return std::nullopt;
    const std::optional<Square> square = parse_square(field->text());
    if (!square || !plan_.board.grid.holds(*square))
      field->refuse(in_quotes(field->text()) + " is not a square of this board.");
    return square;
  }

  static Degrees angle(const JsonField& field) { return field.number(0, 360); }

  static double number_or(const JsonField& record, const std::string& key, double usual, double highest) {
    const std::optional<JsonField> field = record.find(key);
    return field ? field->number(0.1, highest) : usual;
  }

  [[nodiscard]] std::optional<Id> hill_under(Square square, const JsonField& record) const {
    const std::optional<JsonField> field = record.find("stands-on");
    if (!field) return std::nullopt;
    const Piece* hill = plan_.board.find(Id{field->integer(1, kLargestCount)});
    if (hill == nullptr || !rules_.kind(hill->kind).hill || hill->square() != square) {
      field->refuse("this must be the id of a hill in the same square, earlier in the list.");
    }
    return hill->id;
  }

  [[nodiscard]] Anchor anchor(const JsonField& field, const TerrainKind& kind) const {
    const std::optional<Square> square = square_in(field);
    if (!square && !kind.loose) field.refuse("'square' is missing.");
    if (const std::optional<JsonField> house = field.find("belongs-to")) {
      if (square) house->refuse("a piece that fills a square cannot belong to a building.");
      return Attached{Id{(*house)["id"].integer(1, kLargestCount)}, angle((*house)["side"])};
    }
    if (square)
      return InSquare{*square, hill_under(*square, field), number_or(field, "growth", 1, 4), field.flag("chosen")};
    return Loose{field.flag("locked"), field.flag("central")};
  }

  static LookSeed look_seed(const JsonField& record) {
    return static_cast<LookSeed>(record["look"].whole_number(0, std::numeric_limits<LookSeed>::max()));
  }

  static Origin origin(const JsonField& field) {
    return {StepKey(field.text_or_empty("key")), field.text_or_empty("kind"), look_seed(field)};
  }

  [[nodiscard]] Pose pose(const JsonField& field) const {
    Pose pose{point(field["x"], field["y"]),
              angle(field["turn"]),
              field["width"].number(0.01, limits::kTableSide),
              field["depth"].number(0.01, limits::kTableSide),
              Shared(points(field["outline"], 3)),
              std::nullopt,
              field.flag("crowded")};
    if (const std::optional<JsonField> entrance = field.find("entrance")) {
      pose.entrance = {angle((*entrance)["faces"]),
                       static_cast<Entrance::Cause>((*entrance)["by"].one_of(plan_words::entrance_causes()))};
    }
    if (!outline_fits(pose)) field["outline"].refuse("it does not agree with the piece's x, y, width and depth.");
    return pose;
  }

  void add_piece(const JsonField& field) {
    const TerrainKind& kind = rules_.kinds[field["kind"].one_of(ids_of(rules_.kinds))];
    Piece piece;
    piece.id = new_id(field["id"]);
    set_type(piece, kind, rules_.type(kind.types[field["sort"].one_of(kind.types)]));
    piece.name = field["name"].text();
    if (field.find("blocks-sight")) piece.blocks_sight = field.flag("blocks-sight");
    piece.anchor = anchor(field, kind);
    piece.placed_by = StepKey(field.text_or_empty("key"));
    // A piece that fills a square is locked with it.
    if (const InSquare* place = piece.as<InSquare>(); place != nullptr && field.flag("locked"))
      plan_.board.locked_squares.insert(place->square);
    piece.pose() = pose(field);
    piece.look_seed = look_seed(field);
    if (const std::optional<JsonField> twin = field.find("twin")) piece.twin = Id{twin->integer(1, kLargestCount)};
    if (const std::optional<JsonField> by_hand = field.find("by-hand")) {
      piece.by_hand = Shared(ByHand{
          origin((*by_hand)["origin"]), by_hand->flag("named") ? std::optional(piece.name) : std::nullopt,
          field.find("blocks-sight") ? std::optional(piece.blocks_sight) : std::nullopt, by_hand->flag("posed")});
    }

    const Square square = piece.square().value_or(Square{});
    plan_.board.pieces.push_back(std::move(piece));
    if (const std::optional<std::string> fault = fault_in(contents_of(plan_.board, square), rules_))
      field.refuse(*fault);
  }

  [[nodiscard]] Route route(const JsonField& field) const {
    std::vector<std::string> kinds;
    for (const Shared<RouteKind>& kind : route_kinds()) kinds.push_back(kind->id);
    return {new_id(field["id"]),
            route_kinds()[field["kind"].one_of(kinds)],
            field["width"].number(0.1, kWidestRoute),
            Shared(points(field["points"], 2)),
            StepKey(field.text_or_empty("key")),
            field.flag("locked"),
            field.find("bends") ? points(field["bends"], 2) : Polyline()};
  }

  [[nodiscard]] Crossing crossing(const JsonField& field) const {
    const CrossingKind& kind = rules_.crossings[field["kind"].one_of(ids_of(rules_.crossings))];
    return {StepKey(field["key"].text()),
            kind.id,
            kind.name,
            kind.kind_name,
            point(field["x"], field["y"]),
            angle(field["direction"]),
            number_or(field, "width", Crossing{}.width, kWidestRoute),
            number_or(field, "span", Crossing{}.span, kWidestRoute),
            kind.has_landings};
  }

  [[nodiscard]] Answer answer(const JsonField& field) const {
    const std::optional<JsonField> spot = field.find("spot");
    const std::optional<JsonField> roll = field.find("roll");
    return {.source = static_cast<Answer::Source>(field["by"].one_of(plan_words::answer_sources())),
            .roll = roll ? roll->integer(1, kLargestCount) : 0,
            .card = card_in(field),
            .result = field.text_or_empty("result"),
            .spot = spot ? std::optional(point((*spot)["x"], (*spot)["y"])) : std::nullopt,
            .by_own_dice = field.flag("own")};
  }

  [[nodiscard]] LogEntry log_entry(const JsonField& field) const {
    LogEntry entry;
    entry.type = static_cast<LogEntry::Type>(field["step"].one_of(plan_words::steps()));
    entry.key = StepKey(field["key"].text());
    entry.square = square_in(field);
    entry.card = card_in(field);
    entry.by_own_dice = field.flag("own");
    entry.who = field.text_or_empty("who");
    // A file has the title as people read it, with the square before it.
    const std::string title = field.text_or_empty("title");
    const std::string square = title_of(entry, plan_.board.grid);
    entry.title = !square.empty() && title.starts_with(square + ": ") ? title.substr(square.size() + 2) : title;
    entry.outcome = field.text_or_empty("outcome", kLongestNote);
    entry.note = field["note"].text(kLongestNote);
    entry.is_left_off = field.flag("left-off");
    if (const std::optional<JsonField> displaced = field.find("displaced")) {
      for (const JsonField& each : displaced->items(limits::kPieces))
        entry.displaced.emplace(Id{each["id"].integer(1, kLargestCount)}, pose(each));
    }
    if (entry.type == LogEntry::Type::Roll) {
      entry.table = field["table"].text();
      const RollTable* table = rules_.find_table(entry.table);
      if (table == nullptr) field["table"].refuse(in_quotes(entry.table) + " is not a roll table of this rule set.");
      entry.roll = field["roll"].integer(table->dice.lowest(), table->dice.highest());
      if (!table->dice.can_give(entry.roll)) field["roll"].refuse("the dice cannot give this roll.");
    } else if (field.find("table")) {
      entry.table = field["table"].text();
      if (entry.table == kMainDeck || !rules_.decks.contains(entry.table))
        field["table"].refuse(in_quotes(entry.table) + " is not a deck of this rule set.");
    }
    if (entry.type == LogEntry::Type::Spin) entry.roll = field["roll"].integer(1, 360);
    return entry;
  }

  const RuleSetInfo& info_;
  const RuleTables& rules_;
  Plan plan_;
};

}  // namespace

void check_format(const JsonField& file) {
  const std::optional<JsonField> program = file.find("program");
  if (!program || program->text() != kPlanProgram) {
    file.refuse("this is JSON, but not a saved plan. A plan is what Save, or -o NAME.terrain, writes.");
  }
  if (const int format = file["format"].integer(1, kLargestCount); format > kPlanFormat) {
    file.refuse(
        fmt::format("this plan is in format {}, and this program reads up to format {}. Use a newer Terrain Planner.",
                    format, kPlanFormat));
  }
}

Shared<RuleSet> rule_set_in(const JsonField& file, std::string_view source) {
  const JsonField name = file["system"];
  const std::string generator = file.text_or_empty("generator", limits::kTextBytes);
  Shared<RuleSet> published;
  check_at(name, [&] {
    published = generator.empty() ? rule_set_named(name.text())
                                  : generator_rule_set(generator, fmt::format("{}, generator", source), name.text());
  });
  const std::optional<JsonField> collection = file.find("collection");
  return customised(*published, file.text_or_empty("house-rules", limits::kTextBytes),
                    collection ? std::optional(collection_in(*collection)) : std::nullopt,
                    fmt::format("{}, house-rules", source));
}

Plan plan_in(const JsonField& file, const Shared<RuleSet>& rule_set) { return PlanReader(rule_set).read(file); }

Plan read_plan(std::string_view text, std::string_view source) {
  const nlohmann::json json = parse_json(text, source);
  const JsonField file(json, source);
  check_format(file);
  return plan_in(file, rule_set_in(file, source));
}

}  // namespace terrain
