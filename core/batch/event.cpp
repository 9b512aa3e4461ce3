#include "core/batch/event.h"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>
#include <set>
#include <utility>
#include "core/base/text.h"
#include "core/play/actions.h"
#include "core/play/status.h"
#include "core/play/stepping.h"

namespace terrain {
namespace {

constexpr int kSamples = 24;
constexpr int kCandidates = 30;

/// Scatter is for looks, docks and boats come with a coast, and gardens and roadsides come and go with the dice.
bool is_bulk(const TerrainKind& kind, const RuleSetInfo& about) {
  const bool is_mooring = kind.id == "dock" || kind.id == "boat" || kind.id == "ship";
  return kind.id != kScatter && !is_mooring && (!kind.loose || !about.grid.has_squares());
}

int bulk_of(const Plan& plan) {
  const RuleSet& rule_set = *plan.rule_set;
  return static_cast<int>(std::ranges::count_if(
      plan.board.pieces, [&](const Piece& piece) { return is_bulk(rule_set.rules.kind(piece.kind), rule_set.info); }));
}

bool is_fair(const Plan& plan) { return status_of(plan).is_even; }

BoardSettings with_collection(BoardSettings settings, std::optional<Collection> collection) {
  settings.rule_set = customised(*settings.rule_set, settings.rule_set->house_rules, std::move(collection));
  return settings;
}

/// The mean number of each kind on a table, when nothing runs out.
std::map<std::string, double> usual_needs(const BoardSettings& settings) {
  const BoardSettings unlimited = with_collection(settings, std::nullopt);
  std::map<std::string, double> needs;
  for (Seed seed = 0; seed < kSamples; ++seed) {
    const Plan plan = balanced(finish_from_seed(new_plan(unlimited, seed)));
    for (const Piece& piece : plan.board.pieces) {
      if (is_bulk(plan.rules().kind(piece.kind), plan.info())) needs[piece.kind] += 1.0 / kSamples;
    }
  }
  return needs;
}

/// Deals the pieces round the tables like cards, the buildings first and then by value, and parts the routes evenly.
std::vector<Collection> shares_of(const Collection& whole_collection, const RuleSet& rule_set, std::size_t tables) {
  Collection none = whole_collection;
  for (OwnedPiece& piece : none.pieces) piece.count = 0;
  for (auto& [kind, length] : none.routes) length = std::floor(length / static_cast<double>(tables));
  std::vector<Collection> shares(tables, none);
  const RuleTables& rules = rule_set.rules;
  std::vector<std::size_t> rows(whole_collection.pieces.size());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::sort(rows, {}, [&](std::size_t row) {
    const TerrainKind* kind = kind_for(whole_collection.pieces[row], rules);
    if (kind == nullptr) return std::tuple{true, true, 0, row};
    return std::tuple{!is_bulk(*kind, rule_set.info), !rules.type(kind->types.front()).building, -kind->value, row};
  });
  std::size_t next = 0;
  for (const std::size_t row : rows) {
    for (int each = 0; each < whole_collection.pieces[row].count; ++each) ++shares[next++ % tables].pieces[row].count;
  }
  return shares;
}

int bulk_in(const Collection& collection, const RuleSet& rule_set, std::string_view only = {}) {
  int count = 0;
  for (const OwnedPiece& piece : collection.pieces) {
    const TerrainKind* kind = kind_for(piece, rule_set.rules);
    if (kind != nullptr && is_bulk(*kind, rule_set.info) && (only.empty() || kind->id == only)) count += piece.count;
  }
  return count;
}

/// How far a board is from even, and then how lopsided its pieces lie.
int lopsidedness(const std::vector<std::pair<int, int>>& values_and_counts, Grid grid, int max_gap) {
  ScoreGaps points;
  ScoreGaps pieces;
  const std::vector<Square> squares = grid.squares();
  for (std::size_t i = 0; i < squares.size(); ++i) {
    points = points + pull_of(squares[i], grid) * values_and_counts[i].first;
    pieces = pieces + pull_of(squares[i], grid) * values_and_counts[i].second;
  }
  const auto over = [](int gap, int allowed) { return std::max(0, gap - allowed); };
  return (100 * (over(points.top_bottom_gap(), max_gap) + over(points.left_right_gap(), max_gap))) +
         over(pieces.top_bottom_gap(), 2) + over(pieces.left_right_gap(), 2);
}

/// Moves use no terrain and waste none, so a table is evened by them where it can be.
Plan evened(Plan plan) {
  const Grid grid = plan.board.grid;
  const std::vector<Square> squares = grid.has_squares() ? grid.squares() : std::vector<Square>();
  for (std::size_t moves = 0; moves < squares.size(); ++moves) {
    std::vector<std::pair<int, int>> held;
    held.reserve(squares.size());
    for (const Square square : squares)
      held.emplace_back(plan.board.value_of(square), plan.board.is_empty(square) ? 0 : 1);
    int least = lopsidedness(held, grid, plan.max_gap);
    std::optional<ExchangeSquares> best;
    for (std::size_t pair = 0; least > 0 && pair < squares.size() * squares.size(); ++pair) {
      // Starting somewhere else for each seed keeps the tables from looking alike.
      const std::size_t turn = (pair * 7) + plan.dice_seed();
      const std::size_t from = turn % squares.size();
      const std::size_t to = turn / squares.size() % squares.size();
      if (held[from].second == 0) continue;
      std::swap(held[from], held[to]);
      if (const int result = lopsidedness(held, grid, plan.max_gap); result < least) {
        least = result;
        best = ExchangeSquares{squares[from], squares[to], std::nullopt};
      }
      std::swap(held[from], held[to]);
    }
    if (!best) break;
    plan = apply_action(plan, *best);
  }
  return balanced(std::move(plan));
}

bool lie_alike(const Plan& one, const Plan& other) {
  const auto layout = [](const Plan& plan) {
    std::set<std::tuple<std::string, Inches, Inches>> places;
    for (const Piece& piece : plan.board.pieces) {
      const Point at = piece.square() ? plan.board.box_of(piece.square().value_or(Square{})).centre() : piece.centre;
      places.emplace(piece.kind, at.x, at.y);
    }
    return places;
  };
  return one.board.pieces.size() == other.board.pieces.size() && one.facts == other.facts &&
         layout(one) == layout(other);
}

/// The first candidate that is even, new, uncrowded and near the amount, or else the best of them.
Plan table_from(const BoardSettings& settings, const Event& event, int amount, Seed& seed) {
  BoardFilter wanted = event.wanted;
  wanted.even = false;
  BoardSearch search(settings, wanted, seed);
  Plan best;
  std::tuple<bool, bool, int, bool> fewest;
  for (int tried = 0; tried < kCandidates; ++tried) {
    Plan plan = evened(search.next());
    seed = plan.dice_seed() + 1;
    const bool is_repeat =
        std::ranges::any_of(event.plans, [&plan](const Plan& other) { return lie_alike(plan, other); });
    const std::tuple faults{!is_fair(plan) || !matches(plan, wanted), is_repeat,
                            std::max(0, std::abs(bulk_of(plan) - amount) - (amount > 6 ? 1 : 0)),
                            std::ranges::any_of(plan.board.pieces, &Piece::crowded)};
    if (tried == 0 || faults < fewest) {
      best = std::move(plan);
      fewest = faults;
    }
    // A board with nothing crowded is worth a few tries, and no more.
    if (fewest <= std::tuple{false, false, 0, tried >= 3}) break;
  }
  return best;
}

Collection left_for(const Event& event, Collection whole_collection, std::size_t index) {
  const Collection whole = whole_collection;
  std::map<std::string, int> used;
  for (std::size_t other = 0; other < event.plans.size(); ++other) {
    if (other == index) continue;
    for (const Piece& piece : event.plans[other].board.pieces) ++used[piece.type];
    for (const Route& route : event.plans[other].board.routes) {
      if (const auto owned = whole_collection.routes.find(route.kind->laid_with);
          owned != whole_collection.routes.end())
        owned->second -= line_length(*route.points);
    }
  }
  for (std::size_t row = 0; row < whole_collection.pieces.size(); ++row)
    whole_collection.pieces[row].count =
        std::max(0, whole_collection.pieces[row].count - used[owned_type_id(whole, row)]);
  for (auto& [kind, length] : whole_collection.routes) length = std::max(0.0, length);
  return whole_collection;
}

void share_leftovers(Event& event) {
  const std::optional<Collection>& whole_collection = event.settings.rule_set->collection;
  for (std::size_t index = 0; whole_collection && index < event.plans.size(); ++index)
    event.plans[index].rule_set = with_collection(event.settings, left_for(event, *whole_collection, index)).rule_set;
}

std::string borrowing_advice(const Collection& whole_collection, const RuleSet& rule_set,
                             const std::map<std::string, double>& needs, int tables, int full) {
  const int owned = bulk_in(whole_collection, rule_set);
  std::map<std::string, int> borrowed;
  for (int each = owned; each < full * tables; ++each) {
    const auto shortfall = [&](const std::pair<const std::string, double>& need) {
      return (need.second * tables) - bulk_in(whole_collection, rule_set, need.first) - borrowed[need.first];
    };
    ++borrowed[std::ranges::max_element(needs, {}, shortfall)->first];
  }
  std::vector<std::string> items;
  for (const auto& [kind, count] : borrowed) {
    if (count > 0) items.push_back(fmt::format("{} × {}", count, rule_set.rules.kind(kind).name));
  }
  std::string list;
  for (const std::string& item : items) list += (list.empty() ? "" : "; ") + item;
  return fmt::format(
      "A full table takes about {} pieces, so the {} here could fill {}. They are shared evenly. To fill all {}, "
      "borrow {}: {}.",
      full, owned, counted(static_cast<std::size_t>(owned / full), "table"), tables,
      counted(static_cast<std::size_t>((full * tables) - owned), "piece"), list);
}

}  // namespace

Event planned_event(const BoardSettings& settings, const BoardFilter& wanted, int tables, Seed first,
                    const EventWatcher& watcher) {
  Event event{settings, wanted, {}, {}};

  event.settings.own_dice = false;
  const RuleSet rule_set = *as_published(*settings.rule_set);
  const std::map<std::string, double> needs = usual_needs(event.settings);
  double mean = 0;
  for (const auto& [kind, need] : needs) mean += need;
  const int full = static_cast<int>(std::lround(mean));
  const std::optional<Collection>& whole_collection = settings.rule_set->collection;
  const std::vector<Collection> shares = whole_collection
                                             ? shares_of(*whole_collection, rule_set, static_cast<std::size_t>(tables))
                                             : std::vector<Collection>();
  for (std::size_t index = 0; std::cmp_less(index, tables); ++index) {
    if (watcher) watcher(static_cast<double>(index) / tables);
    const int amount = whole_collection ? std::min(full, bulk_in(shares[index], rule_set)) : full;
    Plan plan = table_from(whole_collection ? with_collection(event.settings, shares[index]) : event.settings, event,
                           amount, first);
    plan.table_number = static_cast<int>(index) + 1;
    if (!is_fair(plan))
      event.advice.push_back(fmt::format("Table {} could not be made even from its share.", plan.table_number));
    event.plans.push_back(std::move(plan));
  }
  share_leftovers(event);
  if (whole_collection && bulk_in(*whole_collection, rule_set) < full * tables)
    event.advice.insert(event.advice.begin(), borrowing_advice(*whole_collection, rule_set, needs, tables, full));
  return event;
}

void replace_table(Event& event, Plan plan) {
  const auto index = static_cast<std::size_t>(plan.table_number - 1);
  event.plans.at(index) = std::move(plan);
  share_leftovers(event);
}

void reroll_table(Event& event, std::size_t index, Seed first) {
  const Plan& old = event.plans.at(index);
  BoardSettings settings = event.settings;
  settings.rule_set = old.rule_set;
  Plan plan = apply_action(table_from(settings, event, bulk_of(old), first), SetTitle{old.title, old.notes});
  plan.table_number = old.table_number;
  replace_table(event, std::move(plan));
}

}  // namespace terrain
