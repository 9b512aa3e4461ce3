#include "core/rule_sets/generator/generator.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/board/coverage.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/placer/where_rule.h"
#include "core/placement/routes_and_shore/route_sketch.h"
#include "core/rule_sets/generator/tasks.h"
#include "core/rules/catalogue.h"
#include "core/steps/prompt_builder.h"

namespace terrain::generator {
namespace {

std::string thing_words(const std::string& word, const RuleTables& rules) {
  const TerrainKind* kind = rules.find_kind(word);
  return with_article(kind != nullptr ? kind->name : word);
}

/// A square is the prompt's own, and is put before its title by `title_of`.
PromptBuilder builder_for(const Task& task, const std::string& title) {
  const std::optional<Square> square = parse_square(task.part);
  if (square) return {task.key, title, square, task.who};
  return {task.key, capitalised(task.part.empty() ? title : part_words(task.part) + ": " + title), std::nullopt,
          task.who};
}

Prompt placing_prompt(const Plan& plan, const Task& task) {
  std::vector<Offer> offers;
  std::vector<std::string> things;
  for (const std::string& choice : task.choices) {
    if (choice == kNothing) continue;
    things.push_back(thing_words(choice, plan.rules()));
    offers.push_back(offer(choice, (is_route(choice) ? "Lay " : "Place ") + things.back()));
  }
  const std::string title = things.size() > 2 ? "a piece of your choice" : listed(things, "or");
  propose_one(offers, offers.size(), plan, task.key);
  if (offers.size() < task.choices.size()) offers.push_back(offer(kNothing, "Place nothing"));
  const bool is_for_players = task.by || offers.size() > 1;
  const std::string advice = is_route(offers.front().id)
                                 ? "Click where it is to run."
                                 : fmt::format("It goes {}.", where_text(task.where, plan.rules(), plan.board.unit));
  return builder_for(task, title).choose(offers, advice, is_for_players ? Choose::Shows::Spot : Choose::Shows::Nothing);
}

std::string goal_words(const StepRecipe& step, const Task& task, const Board& board) {
  const bool is_met = is_goal_met(step, task.part, board);
  if (step.until_no_lanes)
    return is_met ? "No clear lane is left from edge to edge" : "There is no room to block the lanes that are left";
  const double percent = 100 * covered_in(task.part, board);
  const std::string part = task.part.empty() ? "the table" : part_words(task.part);
  // A goal counts the scatter that steps have placed, which the table's coverage does not.
  if (covered_in(task.part, board) > coverage(board, box_of_part(task.part, board)))
    return is_met
               ? fmt::format("With its scatter, {:.0f}% of {} is covered, which is enough", percent, part)
               : fmt::format("With its scatter, {:.0f}% of {} is covered, and no more can be placed towards the {:g}%",
                             percent, part, 100 * step.until_covered);
  if (is_met) return fmt::format("Terrain covers {:.0f}% of {}, which is enough", percent, part);
  return fmt::format("Terrain covers {:.0f}% of {}, and no more can be placed towards the {:g}%", percent, part,
                     100 * step.until_covered);
}

Prompt prompt_for(const Plan& plan, const Task& task) {
  switch (task.type) {
    case Task::Type::Deal:
      return builder_for(task, words_of(task.lookup)).ask(DealCards{}, "Deal the cards");
    case Task::Type::Count:
      return builder_for(task, "how many").roll(plan.rules(), task.lookup, "Roll for how many");
    case Task::Type::Draw:
      return builder_for(task, words_of(task.lookup))
          .roll_or_draw(plan, task.lookup, task.part.empty() ? words_of(task.lookup) : part_words(task.part),
                        task.is_dealt ? std::optional(task.turn) : std::nullopt);
    case Task::Type::Stop:
      return builder_for(task, "enough terrain").choose({offer(task.choices.front(), "Check the ground")}, "");
    case Task::Type::Place:
      break;
  }
  return placing_prompt(plan, task);
}

/// The other table or deck that this result leads to, if that is all that it does.
std::string next_lookup(const Recipe& recipe, const std::string& lookup, const std::string& result) {
  if (!is_lookup(lookup)) return "";
  const Outcome& row = recipe.outcomes.at(lookup).at(result);
  const std::string first = row.items.size() == 1 && row.is_once() ? row.items.front().front() : "";
  return is_lookup(first) && first != lookup ? first : "";
}

/// One of the ways for the task's route to run through the box. It has no lines where it meets another route badly.
std::vector<Polyline> sketch_for(const Task& task, const Board& board, const RouteKind& kind, const Box& through,
                                 Chance& chance) {
  const Inches side = std::min(board.land.width, board.land.height);
  const Point spot{chance.between(through.left, through.right), chance.between(through.top, through.bottom)};
  const Waypoint waypoint{board.land.box().grown(-side / 5).nearest(spot), side / 8, side / 5};
  const bool is_water = kind.medium == RouteKind::Medium::Water;
  const RouteStyle style{7, is_water ? LengthRange{0.9, 1.55} : LengthRange{0.5, 0.85}, {20, 30}};
  std::vector<Polyline> lines =
      sketch_route(course_through(route_shape_named(task.shape), waypoint, board.land, chance), style, board.land,
                   chance, {board.routes, kind.usual_width});
  for (const Route& other : board.routes) {
    const auto crosses = [&other](const Polyline& line) { return !intersections_of(line, *other.points).empty(); };
    if (is_water && other.is_water() && std::ranges::any_of(lines, crosses)) return {};
  }
  return lines;
}

/// Lays the route so that it runs over as few pieces as it can, and a river so that it favours no edge. Returns false
/// if no way was found.
bool lay_route_for(Plan& plan, const Task& task, std::string_view kind, std::optional<Point> spot) {
  constexpr int kSketches = 80;
  Board& board = plan.board;
  if (board.routes.size() + 2 > limits::kRoutes) return false;
  Chance chance(
      plan.dice_seed(), task.key.with("route"),
      plan.rerolls_of(task.key) + plan.rerolls_of(task.key.with("place")) + plan.rerolls_of(route_place_key(kind)));
  Box through = task.where.in.empty() ? board.land.box() : box_of_part(chance.one_of(task.where.in), board);
  for (const Nearness& nearness : task.where.near_to) {
    if (nearness.to == Nearness::To::Centre)
      through = Box{}.grown(0.7 * nearness.within).moved(board.land.box().centre());
  }
  if (spot) through = Box{}.moved(*spot);
  const bool seeks_fair_way = kind == kRiver && !spot && task.where.in.empty();
  std::optional<Board> best;
  std::ptrdiff_t fewest = 0;
  for (int tried = 0; tried < kSketches && (!best || fewest > 0); ++tried) {
    std::vector<Polyline> lines = sketch_for(task, board, *route_kind(kind), through, chance);
    if (lines.empty()) continue;
    const bool leans = seeks_fair_way && lean_of(lines, board.land) > 1;
    Board laid = board;
    for (Polyline& line : lines) laid.add_route(route_kind(kind), std::move(line), task.key);
    const std::ptrdiff_t overrun =
        std::ranges::count_if(laid.pieces, [&laid](const Piece& piece) { return lies_on_route(laid, piece); });
    const std::ptrdiff_t faults = (2 * overrun) + (leans ? 1 : 0);
    if (best && faults >= fewest) continue;
    best = std::move(laid);
    fewest = faults;
  }
  if (best) board = *best;
  return best.has_value();
}

class PlaceTerrain : public Step {
 public:
  PlaceTerrain(SharedRecipe recipe, std::size_t number, std::vector<std::string> routes)
      : Step({.topics = {recipe->steps.at(number).topic}, .lays_routes = std::move(routes)}),
        recipe_(std::move(recipe)),
        step_(recipe_->steps.at(number)) {
    traits.affects_score = traits.rerolled_with_board = true;
    traits.is_asked_on_empty_board = false;
  }

  /// Dealt cards may be turned in any order, once the square that is begun is finished.
  void list_due(const Plan& plan, PromptList& due) const override {
    std::vector<Task> open = tasks_of(plan, *recipe_, step_, Goals::Checked);
    std::erase_if(open, [&plan](const Task& task) { return plan.is_answered(task.key); });
    if (const auto begun = std::ranges::find(open, false, &Task::is_dealt); begun != open.end())
      due.add(prompt_for(plan, *begun));
    for (const Task& task : open) {
      if (task.is_dealt && !due.is_full()) due.add(prompt_for(plan, task));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const std::vector<Task> tasks = tasks_of(plan, *recipe_, step_);
    const Task& task = *std::ranges::find(tasks, prompt.key, &Task::key);
    if (task.type == Task::Type::Stop) return describe(entry, goal_words(step_, task, plan.board));
    if (task.type == Task::Type::Deal)
      return describe(entry, "The cards are dealt",
                      "A shuffled card lies on each square. Turn them in order, or click any one.");
    if (task.type == Task::Type::Place) {
      const auto placing = [&task](std::string_view thing) {
        return task.by ? fmt::format("{} places {}", task.who, thing) : fmt::format("Placed {}", thing);
      };
      if (answer.result == kNothing) {
        entry.type = LogEntry::Type::Choice;
        return describe(entry, placing("nothing"));
      }
      entry.type = LogEntry::Type::Place;
      const std::string placed = place(plan, task, answer.result, answer.spot);
      entry.is_left_off = placed.empty();
      return describe(entry, placed.empty() ? no_room_for(answer.result, plan) : placing(placed),
                      changed_by(answer.result));
    }
    const std::string& label = drawn_label(plan, entry);
    describe_roll(plan, entry);
    if (const std::string next = next_lookup(*recipe_, task.lookup, answer.result); !next.empty())
      entry.outcome = fmt::format("On to the {}.", words_of(next));
    if (task.choices.empty()) return Changed::Facts;
    const std::string& thing = task.choices.front();
    const std::string placed = place(plan, task, thing, std::nullopt);
    entry.is_left_off = placed.empty();
    if (placed.empty()) entry.note += ", with no room for it";
    entry.outcome = placed.empty() ? no_room_for(thing, plan) + "." : fmt::format("{}. Placed {}.", label, placed);
    return changed_by(thing);
  }

  /// Only what the answer itself has led to.
  [[nodiscard]] std::vector<StepKey> dependents(const Plan& plan, const StepKey& key) const override {
    const std::string& text = key.text();
    const StepKey cause = text.ends_with("/count") ? StepKey(text.substr(0, text.rfind('/'))) : key;
    std::vector<StepKey> keys;
    for (const auto& [other, answer] : plan.answers) {
      if (other != key && other != cause && other.is_within(cause)) keys.push_back(other);
    }
    return keys;
  }

  Changed set_route(Plan& plan, std::string_view kind, std::string_view /*shape*/) const override {
    for (const Task& task : all_tasks(plan, *recipe_)) {
      const Board before = plan.board;
      const auto is_its = [&](const Route& route) { return route.is(kind) && route.placed_by == task.key; };
      if (std::erase_if(plan.board.routes, is_its) == 0) continue;
      ++plan.rerolls[task.key.with("place")];
      if (!lay_route_for(plan, task, kind, std::nullopt)) plan.board = before;
    }
    return Changed::Layout;
  }

 private:
  static Changed changed_by(std::string_view thing) { return is_route(thing) ? Changed::Layout : Changed::Facts; }

  static std::string no_room_for(const std::string& thing, const Plan& plan) {
    return fmt::format("There is no room for {}, so it is left off", thing_words(thing, plan.rules()));
  }

  /// Returns the words for what it has placed, or nothing where there was no room.
  std::string place(Plan& plan, const Task& task, const std::string& thing, std::optional<Point> spot) const {
    if (is_route(thing)) return lay_route_for(plan, task, thing, spot) ? with_article(thing) : "";
    const TerrainKind& kind = plan.rules().kind(thing);
    std::optional<Piece> piece = best_spot(plan, task, kind, step_.until_no_lanes);
    if (spot) {
      Chance chance = plan.chance(task.key, "piece");
      const Piece own = piece ? *piece : unplaced_piece(plan, kind, chance);
      piece = moved_to_free_space(plan.board, with_pose(own, *spot, own.turn));
    }
    if (!piece) return "";
    piece->placed_by = task.key;
    piece->anchor = Loose{.locked = false, .is_centrepiece = task.is_centrepiece};
    return plan.rules().type(plan.board.pieces.emplace_back(*std::move(piece)).type).phrase;
  }

  SharedRecipe recipe_;
  const StepRecipe& step_;
};

}  // namespace

SharedStep place_terrain(SharedRecipe recipe, std::size_t number, std::vector<std::string> routes) {
  return std::make_shared<PlaceTerrain>(std::move(recipe), number, std::move(routes));
}

}  // namespace terrain::generator
