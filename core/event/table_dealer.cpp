#include "core/event/table_dealer.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/analysis/sight/sight.h"
#include "core/batch/board_search.h"
#include "core/board/coverage.h"
#include "core/event/same_mix.h"
#include "core/event/shares.h"
#include "core/placement/by_hand/drawing.h"
#include "core/placement/collection/usage.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/play/actions.h"
#include "core/play/advice/advice.h"
#include "core/play/advice/balancing.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/edits/edit.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

constexpr int kCandidates = 30;
/// Coverage is near enough within this share of the land.
constexpr double kCoverageStep = 0.015;
/// The sheltered ground of tables that are alike is near enough within this share of a half.
constexpr double kShelterStep = 0.09;
/// The coverage is out of a share's reach, as it may be for one with a fort, if so many boards all miss it by so many
/// steps.
constexpr int kCandidatesToJudgeReach = 6;
constexpr int kStepsOutOfReach = 5;

/// What a table should be like, beside even and new.
struct TableAim {
  int amount = 0;
  std::optional<double> coverage;
  /// The table whose mix of kinds it is to have.
  std::optional<Plan> model;
  /// The kinds of route that it should have, if the dice can give them.
  std::vector<std::string> routes;
  bool is_alike = false;
  /// That of the model's top and bottom halves.
  std::optional<double> shelter = std::nullopt;
};

/// What is wrong with a candidate, the gravest first.
struct TableFaults {
  bool is_crowded = false;
  bool is_unfit = false;
  bool is_repeat = false;
  bool lacks_dwelling = false;
  bool is_unfair = false;
  int amount_off = 0;
  /// In steps of twice the size.
  int coverage_far_off = 0;
  int findings = 0;
  int shelter_off = 0;
  int coverage_off = 0;
  bool lacks_route = false;

  [[nodiscard]] bool is_playable() const {
    return !is_crowded && !is_unfit && !is_repeat && !lacks_dwelling && !is_unfair;
  }

  [[nodiscard]] TableFaults but_for_amount() const {
    TableFaults others = *this;
    others.amount_off = 0;
    return others;
  }

  friend std::strong_ordering operator<=>(const TableFaults&, const TableFaults&) = default;
};

/// Where there is too little terrain to go round, no board passes the check of that. With under two thirds of what it
/// asks, all have bare ground too.
std::vector<Check> checks_within_reach(const Plan& plan, const TableAim& aim) {
  const double least = plan.info().check.least_coverage;
  const double share = aim.coverage.value_or(least);
  return filtered(kQuickChecks, [&](Check check) {
    return (check != Check::LittleTerrain || share >= least) &&
           (!is_among(check, kChecksOfBareGround) || 3 * share >= 2 * least);
  });
}

bool could_have_dwelling(const Plan& plan) {
  return !has_dwelling(plan) && std::ranges::any_of(plan.rules().types, [&plan](const PieceType& type) {
    return is_dwelling(type) && left_of(type, plan.board) > 0;
  });
}

/// The building takes the piece's place, or the nearest room.
Plan with_building_for(const Plan& plan, const Piece& old, const PieceChoice& building) {
  if (const std::optional<Square> square = old.square()) {
    const auto choice_for = [&](const Piece* each) {
      return each->id == old.id ? building : PieceChoice{each->kind, each->type};
    };
    return apply_action(plan, FillSquare{*square, mapped(plan.board.pieces_in(*square), choice_for)});
  }
  Edit edit(plan);
  edit.is_fix = true;
  Piece piece = in_place_of(old, new_piece(plan, building, old.centre), plan.rules());
  piece.by_hand.reset();
  put(edit.plan.board, Placement(moved_to_free_space(plan.board, piece)));
  edit.record(old.id, {.origin = old.origin(), .name = {}, .blocks_sight = {}, .is_posed = true});
  return edit.settle().commit("replace", fmt::format("Replaced the {} with {}", name_in_sentence(old), piece.name));
}

/// Where the dice have given no building, the smallest that is left takes the place of a piece near its value and size.
Plan with_dwelling(const Plan& plan) {
  const RuleTables& rules = plan.rules();
  if (!could_have_dwelling(plan) || plan.board.pieces.empty()) return plan;
  const PieceType& house = *std::ranges::min_element(rules.types, {}, [&plan](const PieceType& type) {
    return std::pair{!is_dwelling(type) || left_of(type, plan.board) == 0, type.width * type.depth};
  });
  const TerrainKind& kind = rules.kind_of(house);
  const Piece& piece = *std::ranges::min_element(plan.board.pieces, {}, [&](const Piece& each) {
    return std::tuple{!is_main_terrain(rules.kind(each.kind), plan.info()) || rules.kind(each.kind).hill,
                      std::abs(each.value - kind.value),
                      std::abs((each.width * each.depth) - (house.width * house.depth))};
  });
  if (kind.loose == piece.square().has_value()) return plan;
  Plan housed = with_building_for(plan, piece, {kind.id, house.id});
  if (is_worse_laid(housed, plan)) return plan;
  return housed;
}

/// The dice seldom call for a church or a fort, so a table that is thin without its own has it in a house's place.
Plan with_largest_dwelling(const Plan& plan, double wanted) {
  const RuleTables& rules = plan.rules();
  const double lacking = wanted - coverage(plan.board);
  if (lacking < kCoverageStep) return plan;
  const auto ground_of = [&plan](const PieceType& type) {
    return is_dwelling(type) && left_of(type, plan.board) > 0 ? type.width * type.depth : 0;
  };
  const PieceType& largest = *std::ranges::max_element(rules.types, {}, ground_of);
  const auto house = std::ranges::find_if(plan.board.pieces, [&](const Piece& piece) {
    return is_dwelling(rules.type(piece.type)) && 2 * piece.width * piece.depth < ground_of(largest) &&
           rules.kind_of(largest).loose != piece.square().has_value();
  });
  if (house == plan.board.pieces.end()) return plan;
  Plan fuller = with_building_for(plan, *house, {rules.kind_of(largest).id, largest.id});
  const bool is_nearer = std::abs(wanted - coverage(fuller.board)) < lacking + kCoverageStep;
  return is_nearer && std::ranges::none_of(fuller.board.pieces, &Piece::crowded) ? fuller : plan;
}

Plan made_even(Plan plan, const TableAim& aim) {
  if (!aim.model) {
    plan = with_largest_dwelling(with_dwelling(plan), aim.coverage.value_or(0));
    return evened(plan.board.grid.has_squares() ? balance_by_moves(plan) : std::move(plan));
  }
  return made_like(*aim.model, plan);
}

/// The first of a few boards that has the aim's routes, or else the last.
Plan next_with_routes(BoardSearch& search, const TableAim& aim) {
  constexpr int kMostDraws = 10;
  for (int draws = 1; draws < kMostDraws && !aim.routes.empty(); ++draws) {
    if (search.skip_if_without(aim.routes)) continue;
    Plan plan = search.next();
    const auto is_missing = [&plan](const std::string& kind) {
      return plan.option_or(kind, kNone) != kNone && !plan.board.has_route(kind);
    };
    if (std::ranges::none_of(aim.routes, is_missing)) return plan;
  }
  return search.next();
}

bool lacks_rolled_route(const Plan& plan) {
  return std::ranges::any_of(plan.info().routes, [&plan](const std::string& kind) {
    return !plan.fact(kind).empty() && plan.fact(kind) != kNone && !plan.board.has_route(kind) &&
           plan.rules().collection->length_of(kind) > 0;
  });
}

int mix_difference(const Plan& model, const Plan& plan) {
  int difference = 0;
  for (const auto& [kind, count] : mix_beyond(model, plan)) difference += std::abs(count);
  return difference;
}

int main_pieces_on(const Plan& plan) {
  return static_cast<int>(std::ranges::count_if(plan.board.pieces, [&plan](const Piece& piece) {
    return is_main_terrain(plan.rules().kind(piece.kind), plan.info());
  }));
}

/// That of the top and the bottom. It is not worked out for a table so large that this would take long.
BySide<double> shelter_on(const Plan& plan) {
  constexpr int kLargestMesh = 2500;
  const Sight sight = mesh_size(plan.board.land) <= kLargestMesh ? sight_of(plan.board) : Sight();
  return {sight.shelter_of(Half::Top), sight.shelter_of(Half::Bottom)};
}

void take_as_model(const Plan& plan, TableAim& aim) {
  const BySide<double> shelter = shelter_on(plan);
  aim.model = plan;
  aim.shelter = std::midpoint(shelter[0], shelter[1]);
}

using BoardLayout = std::pair<std::vector<std::string>, std::set<std::tuple<std::string, Inches, Inches>>>;

BoardLayout board_layout_of(const Plan& plan) {
  BoardLayout layout;
  for (const auto& [key, fact] : plan.facts) layout.first.push_back(fact_text(fact));
  for (const Piece& piece : plan.board.pieces) {
    const Point at = piece.square() ? plan.board.box_of(piece.square().value_or(Square{})).centre() : piece.centre;
    layout.second.emplace(piece.kind, at.x, at.y);
  }
  return layout;
}

/// Finds the tables of an event one after another.
class TableDealer {
 public:
  TableDealer(const Document& document, Seed first)
      : wanted_(filter_from(document.event.tests, document.event.settings)), seed_(first) {
    wanted_.even = wanted_.fair = false;
    for (const Table& table : document.tables) layouts_.insert(board_layout_of(*table.plan));
  }

  /// The first board from these settings that meets the aim, or else the best of some thirty. With a collection it has
  /// a building if that has one.
  Plan next(BoardSettings settings, const TableAim& aim) {
    choose_routes(settings, aim);
    if (aim.model) {
      for (auto& [key, value] : settings.options) value = option_like(*aim.model, key, value);
    }
    BoardSearch search(settings, wanted_, seed_);
    Plan best;
    TableFaults fewest;
    bool is_in_reach = false;
    for (int tried = 1; tried <= kCandidates; ++tried) {
      Plan plan = made_even(next_with_routes(search, aim), aim);
      seed_ = plan.dice_seed() + 1;
      TableFaults faults = plain_faults(plan, aim);
      // Only a board that could be the best is mended and looked at closely.
      if (tried == 1 || faults < fewest) {
        plan = made_fair(std::move(plan));
        faults = all_faults(plan, aim);
      }
      if (tried == 1 || faults < fewest) {
        best = std::move(plan);
        fewest = faults;
      }
      is_in_reach = is_in_reach || faults.coverage_off < kStepsOutOfReach;
      if (fewest == TableFaults{} || (tried >= kCandidatesToJudgeReach && !is_in_reach && fewest.is_playable())) break;
    }
    for (const Check check : fewest.findings > 0 ? std::span(kChecks) : std::span<const Check>()) {
      const std::optional<Finding> finding = finding_of(check, best);
      Plan mended = finding ? apply_actions(best, remedy_advice(best, *finding).actions) : best;
      if (const TableFaults faults = finding ? all_faults(mended, aim) : fewest;
          faults.but_for_amount() < fewest.but_for_amount()) {
        best = std::move(mended);
        fewest = faults;
      }
    }
    layouts_.insert(board_layout_of(best));
    return best;
  }

 private:
  [[nodiscard]] TableFaults plain_faults(const Plan& plan, const TableAim& aim) const {
    const int mix_off = aim.model ? mix_difference(*aim.model, plan) : 0;
    const int amount_off = std::max(0, std::abs(main_pieces_on(plan) - aim.amount) - (aim.amount > 6 ? 1 : 0));
    const int coverage_off =
        aim.coverage ? static_cast<int>(std::abs(coverage(plan.board) - *aim.coverage) / kCoverageStep) : 0;
    return {.is_crowded = std::ranges::any_of(plan.board.pieces, &Piece::crowded),
            .is_unfit = !judge(plan).is_even() || !matches(plan, wanted_) || mix_off > 0,
            .is_repeat = layouts_.contains(board_layout_of(plan)),
            .lacks_dwelling = !aim.model && could_have_dwelling(plan),
            .amount_off = aim.model ? mix_off : amount_off,
            .coverage_far_off = coverage_off / 2,
            .findings = static_cast<int>(findings_on(plan, checks_within_reach(plan, aim)).size()),
            .coverage_off = coverage_off,
            .lacks_route = lacks_rolled_route(plan)};
  }

  [[nodiscard]] TableFaults all_faults(const Plan& plan, const TableAim& aim) const {
    TableFaults faults = plain_faults(plan, aim);
    faults.is_unfair = is_unfair(plan);
    if (aim.is_alike && faults.is_playable()) {
      const BySide<double> own = shelter_on(plan);
      const double wanted = aim.shelter.value_or(std::midpoint(own[0], own[1]));
      faults.shelter_off =
          static_cast<int>(std::max(std::abs(own[0] - wanted), std::abs(own[1] - wanted)) / kShelterStep);
    }
    return faults;
  }

  /// A table is not rolled a route that its share has none of, and takes the shape of its model's.
  void choose_routes(BoardSettings& settings, const TableAim& aim) const {
    const Collection& share = *settings.rule_set->rules.collection;
    for (const Option& option : settings.rule_set->info.options) {
      if ((option.key != kRoad && option.key != kRiver) || wanted_.shapes.contains(option.key)) continue;
      std::string_view shape = aim.model ? aim.model->fact(option.key) : "";
      if ((share.lists(option.key) && share.length_of(option.key) == 0) ||
          (aim.model && !aim.model->board.has_route(option.key)))
        shape = kNone;
      if (std::ranges::count(option.values, shape) > 0) settings.options[option.key] = shape;
    }
  }

  BoardFilter wanted_;
  Seed seed_;
  std::set<BoardLayout> layouts_;
};

template <typename Value>
Value median_of(std::vector<Value> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// The amount that a table from these shares comes to as a rule. The coverage is that of the tables that stay, if any
/// do, and is no aim where there is no collection.
TableAim usual_aim(const Document& staying, const std::vector<Collection>& shares) {
  constexpr std::size_t kSamples = 9;
  std::vector<int> amounts;
  std::vector<double> coverages;
  for (std::size_t sample = 0; sample < kSamples; ++sample) {
    BoardSettings settings = staying.event.settings;
    // The first shares have the largest pieces, so the samples are spread over them all.
    if (!shares.empty()) settings = drawing_on(settings, shares[((2 * sample) + 1) * shares.size() / (2 * kSamples)]);
    const Plan plan = evened(finish_from_seed(new_plan(settings, static_cast<Seed>(sample))));
    amounts.push_back(main_pieces_on(plan));
    if (staying.tables.empty()) coverages.push_back(coverage(plan.board));
  }
  for (const Table& table : staying.tables) coverages.push_back(coverage(table.plan->board));
  return {median_of(amounts), shares.empty() ? std::nullopt : std::optional(median_of(coverages)), std::nullopt, {}};
}

}  // namespace

bool has_dwelling(const Plan& plan) {
  return std::ranges::any_of(plan.board.pieces,
                             [&plan](const Piece& piece) { return is_dwelling(plan.rules().type(piece.type)); });
}

std::vector<Plan> dealt_tables(const Document& staying, const std::vector<BoardSettings>& wanted, Seed first,
                               const EventWatcher& watcher) {
  Collection pool = unused_collection(staying);
  Event sharing = staying.event;
  // A table that joins others has their mix to go by, and needs no share that is just like the next.
  sharing.is_alike = staying.event.is_alike && (staying.tables.empty() || wanted.size() > 1);
  const std::vector<Collection> shares =
      staying.event.collection() ? shares_of(pool, sharing, wanted.size()) : std::vector<Collection>();
  const TableAim usual_table = usual_aim(staying, shares);
  TableAim aim = usual_table;
  aim.is_alike = staying.event.is_alike;
  if (aim.is_alike && !staying.tables.empty()) take_as_model(model_table(staying.tables), aim);

  TableDealer dealer(staying, first);
  std::vector<Plan> plans;
  for (BoardSettings settings : wanted) {
    if (watcher) watcher(static_cast<double>(plans.size()) / static_cast<double>(wanted.size()));
    const TableSize usual = staying.event.settings.table.value_or(settings.rule_set->info.table_sizes.front());
    aim.coverage = settings.table.value_or(usual) == usual ? usual_table.coverage : std::nullopt;
    if (!shares.empty()) {
      Collection share = shares[plans.size()];
      const RouteShare routes =
          routes_for_table(pool, settings.table.value_or(usual), wanted.size() - plans.size(), staying.event.is_alike);
      add_collection(share, routes.allowed, 1);
      aim.routes = routes.due;
      aim.amount = std::min(usual_table.amount, main_pieces_in(share, *settings.rule_set));
      settings = drawing_on(std::move(settings), share);
    }
    const Plan& plan = plans.emplace_back(dealer.next(settings, aim));
    if (!shares.empty()) add_collection(pool, used_by(plan.board, *plan.rules().collection), -1);
    if (aim.is_alike && !aim.model) take_as_model(plan, aim);
  }
  return plans;
}

}  // namespace terrain
