#include "core/batch/shortfalls.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/analysis/packing_list.h"
#include "core/base/text.h"
#include "core/batch/cupboard.h"
#include "core/batch/same_mix.h"
#include "core/batch/table_dealer.h"
#include "core/plan/scenario_needs.h"
#include "core/play/status.h"
#include "core/play/stepping.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

/// The numbers of the tables that pass the test.
std::vector<std::string> tables_where(const Event& event, const std::function<bool(const Plan&)>& test) {
  std::vector<std::string> numbers;
  for (const EventTable& table : event.tables) {
    if (test(*table.plan)) numbers.push_back(std::to_string(table.plan->table_number));
  }
  return numbers;
}

/// "Table 3 is" or "Tables 3 and 5 are".
std::string subject_of(const std::vector<std::string>& numbers, std::string_view one, std::string_view several) {
  constexpr std::size_t kMostNamed = 8;
  if (numbers.size() > kMostNamed) return fmt::format("{} tables {}", numbers.size(), several);
  return fmt::format("Table{} {} {}", numbers.size() > 1 ? "s" : "", listed(numbers, "and"),
                     numbers.size() > 1 ? several : one);
}

std::string pieces_to_borrow(const Event& event, const Collection& cupboard) {
  const RuleSet& rule_set = *event.settings.rule_set;
  const std::map<std::string, double> needs = usual_needs(event.settings);
  const int full = full_amount(needs);
  const auto tables = static_cast<int>(event.tables.size());
  const int owned = bulk_in(cupboard, rule_set);
  if (owned >= full * tables) return "";
  std::map<std::string, double> lacking;
  for (const auto& [kind, need] : needs) lacking[kind] = (need * tables) - bulk_in(cupboard, rule_set, kind);
  std::map<std::string, int> borrowed;
  for (int each = owned; each < full * tables; ++each) {
    const auto most = std::ranges::max_element(lacking, {}, &std::pair<const std::string, double>::second);
    --most->second;
    ++borrowed[most->first];
  }
  std::vector<std::string> items;
  items.reserve(borrowed.size());
  for (const auto& [kind, count] : borrowed)
    items.push_back(fmt::format("{} × {}", count, rule_set.rules.kind(kind).name));
  return fmt::format("A full table takes about {} pieces, so the {} here could fill {}. To fill all {}, borrow {}: {}.",
                     full, owned, counted(static_cast<std::size_t>(owned / full), "table"), tables,
                     counted(static_cast<std::size_t>((full * tables) - owned), "piece"), fmt::join(items, "; "));
}

std::string buildings_to_borrow(const Event& event) {
  const std::vector<std::string> bare = tables_where(event, std::not_fn(has_dwelling));
  const Collection left = left_in_cupboard(event);
  const std::vector<std::string> ids = owned_type_ids(left);
  int boxed = 0;
  for (std::size_t row = 0; row < ids.size(); ++row) {
    const PieceType* type = event.settings.rule_set->rules.find_type(ids[row]);
    boxed += type != nullptr && is_dwelling(*type) ? left.pieces[row].count : 0;
  }
  if (bare.empty() || bare.size() == event.tables.size()) return "";
  return fmt::format(
      "{} no building. {}", subject_of(bare, "has", "have"),
      boxed > 0 ? fmt::format("The cupboard still has {}.", boxed)
                : fmt::format("Borrow {}, or take one from a table that has several.", counted(bare.size(), "house")));
}

std::string route_to_borrow(const Event& event, const Collection& cupboard, std::string_view kind) {
  constexpr double kWinding = 1.15;
  const auto has_it = [kind](const Plan& plan) {
    return std::ranges::any_of(plan.board.routes, [kind](const Route& route) { return route.kind->laid_with == kind; });
  };
  const std::size_t laid = tables_where(event, has_it).size();
  const TableSize table = event.table(0).board.table_size();
  const Inches lacking = (kWinding * std::max(table.width, table.height)) - left_in_cupboard(event).length_of(kind);
  if (cupboard.length_of(kind) == 0 || laid == event.tables.size() || lacking <= 0 ||
      std::ranges::count(event.table(0).info().drawn_routes, kind) == 0)
    return "";
  if (event.is_alike)
    return laid > 0 ? "" : fmt::format("There is too little {} for every table to have one, so none has.", kind);
  const auto section = std::ranges::find(cupboard.pieces, kind, &OwnedPiece::kind);
  const Unit& unit = event.table(0).board.unit;
  return fmt::format("There is enough {} for {} only. For one more, borrow about {}.", kind, counted(laid, "table"),
                     section != cupboard.pieces.end()
                         ? fmt::format("{:.0f} × {}", std::ceil(lacking / section->width), row_text(*section, unit))
                         : fmt::format("{:.0f}{}", lacking * unit.per_inch, unit.sign));
}

std::string tables_failing(const Event& event, Check check, std::string_view fault) {
  const std::vector<std::string> faulty =
      tables_where(event, [check](const Plan& plan) { return finding_of(check, plan).has_value(); });
  return faulty.empty() ? "" : fmt::format("{} {}.", subject_of(faulty, "has", "have"), fault);
}

/// One sentence for each scenario whose tables lack what it needs.
std::vector<std::string> scenario_pieces_to_borrow(const Event& event) {
  std::vector<std::string> sentences;
  for (const Scenario& scenario : scenarios()) {
    std::map<std::string, std::size_t> lacking;
    const std::vector<std::string> tables = tables_where(event, [&](const Plan& plan) {
      if (scenario_of(plan) != &scenario || scenario_lack(plan).empty()) return false;
      for (const std::string& type : scenario_needs(plan).lacking)
        ++lacking[type.empty() ? "structure" : lower_case(plan.rules().type(type).name)];
      return true;
    });
    std::vector<std::string> items;
    items.reserve(lacking.size());
    for (const auto& [name, count] : lacking) items.push_back(counted(count, name));
    if (!tables.empty())
      sentences.push_back(fmt::format("{} what {} needs. {} {}.", subject_of(tables, "lacks", "lack"), scenario.name,
                                      event.cupboard() ? "Borrow" : "Make room for", listed(items, "and")));
  }
  return sentences;
}

/// Names the tables of an event that has lost its likeness, and says how the first of them differs.
std::string unlike_tables(const Event& event) {
  const Plan& model = model_table(event);
  const std::map<std::string, int> usual = mix_of(model);
  const auto is_unlike = [&usual](const Plan& plan) { return mix_of(plan) != usual; };
  const std::vector<std::string> unlike = tables_where(event, is_unlike);
  if (unlike.empty()) return "";
  const Plan& first =
      *std::ranges::find_if(event.tables, [&](const EventTable& table) { return is_unlike(*table.plan); })->plan;
  std::map<std::string, int> surplus = mix_of(first);
  for (const auto& [kind, count] : usual) surplus[kind] -= count;
  std::vector<std::string> differences;
  for (const auto& [id, count] : surplus) {
    const TerrainKind* kind = first.rules().find_kind(id);
    if (count != 0)
      differences.push_back(
          fmt::format("{} {} of {}", std::abs(count), count > 0 ? "more" : "fewer", kind != nullptr ? kind->name : id));
  }
  return fmt::format("{} not like table {}: table {} has {}. Edit or reroll {} to match.",
                     subject_of(unlike, "is", "are"), model.table_number, first.table_number,
                     listed(differences, "and"), unlike.size() > 1 ? "them" : "it");
}

}  // namespace

std::map<std::string, double> usual_needs(const BoardSettings& settings) {
  constexpr Seed kSamples = 24;
  BoardSettings unlimited = settings;
  unlimited.rule_set = customised(*settings.rule_set, settings.rule_set->house_rules, std::nullopt);
  std::map<std::string, double> needs;
  for (Seed seed = 0; seed < kSamples; ++seed) {
    const Plan plan = balanced(finish_from_seed(new_plan(unlimited, seed)));
    for (const Piece& piece : plan.board.pieces) {
      if (is_bulk(plan.rules().kind(piece.kind), plan.info())) needs[piece.kind] += 1.0 / kSamples;
    }
  }
  return needs;
}

int full_amount(const std::map<std::string, double>& needs) {
  double mean = 0;
  for (const auto& [kind, need] : needs) mean += need;
  return static_cast<int>(std::lround(mean));
}

std::vector<std::string> shortfalls_of(const Event& event) {
  std::vector<std::string> sentences;
  if (const std::optional<Collection>& cupboard = event.cupboard()) {
    sentences = {pieces_to_borrow(event, *cupboard), buildings_to_borrow(event),
                 route_to_borrow(event, *cupboard, kRoad), route_to_borrow(event, *cupboard, kRiver)};
  }
  std::ranges::move(scenario_pieces_to_borrow(event), std::back_inserter(sentences));
  sentences.push_back(tables_failing(event, Check::RiverWithoutCrossing, "a river with no way over it"));
  sentences.push_back(tables_failing(event, Check::Crowded, "a piece that has no room"));
  const std::vector<std::string> uneven =
      tables_where(event, [](const Plan& plan) { return !status_of(plan).is_even; });
  if (!uneven.empty()) sentences.push_back(subject_of(uneven, "is", "are") + " not even.");
  if (event.is_alike) sentences.push_back(unlike_tables(event));
  std::erase(sentences, "");
  return sentences;
}

}  // namespace terrain
