#include "core/event/shortfalls.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "core/analysis/packing_list.h"
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/event/same_mix.h"
#include "core/event/shares.h"
#include "core/event/table_dealer.h"
#include "core/plan/scenario_needs.h"
#include "core/play/advice/balancing.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

/// The numbers of the tables that pass the test.
std::vector<std::string> tables_where(const Document& document, const std::function<bool(const Plan&)>& test) {
  std::vector<std::string> numbers;
  for (const Table& table : document.tables) {
    if (test(*table.plan)) numbers.push_back(std::to_string(table.plan->table_number));
  }
  return numbers;
}

/// "3 and 5". A long list ends in how many more there are.
std::string numbers_text(std::vector<std::string> numbers) {
  constexpr std::size_t kMostNamed = 8;
  if (numbers.size() > kMostNamed) {
    numbers[kMostNamed - 1] = fmt::format("{} more", numbers.size() - kMostNamed + 1);
    numbers.resize(kMostNamed);
  }
  return listed(numbers, "and");
}

/// The sentence for one table or the one for several, whose first argument is their numbers. It is empty for none.
template <typename... Arguments>
std::string about_tables(const std::vector<std::string>& numbers, std::string_view one, std::string_view several,
                         const Arguments&... arguments) {
  if (numbers.empty()) return "";
  return fmt::format(fmt::runtime(numbers.size() == 1 ? one : several), numbers_text(numbers), arguments...);
}

/// The mean number of each kind on a table with these settings, when nothing runs out.
std::map<std::string, double> usual_needs(const BoardSettings& settings) {
  constexpr Seed kSamples = 24;
  const BoardSettings unlimited = drawing_on(settings, std::nullopt);
  std::map<std::string, double> needs;
  for (Seed seed = 0; seed < kSamples; ++seed) {
    const Plan plan = evened(finish_from_seed(new_plan(unlimited, seed)));
    for (const Piece& piece : plan.board.pieces) {
      if (is_main_terrain(plan.rules().kind(piece.kind), plan.info())) needs[piece.kind] += 1.0 / kSamples;
    }
  }
  return needs;
}

std::string pieces_to_borrow(const Document& document, const Collection& collection) {
  const RuleSet& rule_set = *document.event.settings.rule_set;
  const std::map<std::string, double> needs = usual_needs(document.event.settings);
  double mean = 0;
  for (const auto& [kind, need] : needs) mean += need;
  const auto full = static_cast<int>(std::lround(mean));
  const auto tables = static_cast<int>(document.tables.size());
  const int owned = main_pieces_in(collection, rule_set);
  if (owned >= full * tables) return "";
  std::map<std::string, double> lacking;
  for (const auto& [kind, need] : needs) lacking[kind] = (need * tables) - main_pieces_in(collection, rule_set, kind);
  std::map<std::string, int> borrowed;
  for (int each = owned; each < full * tables; ++each) {
    const auto most = std::ranges::max_element(lacking, {}, &std::pair<const std::string, double>::second);
    --most->second;
    ++borrowed[most->first];
  }
  const std::vector<std::string> items = mapped(borrowed, [&](const std::pair<const std::string, int>& kind) {
    return fmt::format("{} × {}", kind.second, rule_set.rules.kind(kind.first).name);
  });
  return fmt::format("A full table takes about {} pieces, so the {} here could fill {}. To fill all {}, borrow {}: {}.",
                     full, owned, counted(static_cast<std::size_t>(owned / full), "table"), tables,
                     counted(static_cast<std::size_t>((full * tables) - owned), "piece"), fmt::join(items, "; "));
}

std::string buildings_to_borrow(const Document& document) {
  const std::vector<std::string> bare = tables_where(document, std::not_fn(has_dwelling));
  const Collection left = unused_collection(document);
  const std::vector<std::string> ids = row_type_ids(left);
  int unused = 0;
  for (std::size_t row = 0; row < ids.size(); ++row) {
    const PieceType* type = document.event.settings.rule_set->rules.find_type(ids[row]);
    unused += type != nullptr && is_dwelling(*type) ? left.pieces[row].count : 0;
  }
  if (bare.size() == document.tables.size()) return "";
  if (unused > 0)
    return about_tables(bare, "Table {} has no building. The cupboard still has {}.",
                        "Tables {} have no building. The cupboard still has {}.", unused);
  return about_tables(bare, "Table {} has no building. Borrow {} house, or take one from a table that has several.",
                      "Tables {} have no building. Borrow {} houses, or take one from a table that has several.",
                      bare.size());
}

std::string route_to_borrow(const Document& document, const Collection& collection, std::string_view kind) {
  constexpr double kWinding = 1.15;
  const auto has_it = [kind](const Plan& plan) {
    return std::ranges::any_of(plan.board.routes, [kind](const Route& route) { return route.kind->laid_with == kind; });
  };
  const std::size_t laid = tables_where(document, has_it).size();
  const TableSize table = document.table(0).board.table_size();
  const Inches lacking = (kWinding * std::max(table.width, table.height)) - unused_collection(document).length_of(kind);
  if (collection.length_of(kind) == 0 || laid == document.tables.size() || lacking <= 0 ||
      !document.table(0).info().has_drawn_routes)
    return "";
  if (document.event.is_alike)
    return laid > 0 ? "" : fmt::format("There is too little {} for every table to have one, so none has.", kind);
  const auto section = std::ranges::find(collection.pieces, kind, &CollectionRow::kind);
  const Unit& unit = document.table(0).board.unit;
  return fmt::format("There is enough {} for {} only. For one more, borrow about {}.", kind, counted(laid, "table"),
                     section != collection.pieces.end()
                         ? fmt::format("{:.0f} × {}", std::ceil(lacking / section->width), row_text(*section, unit))
                         : fmt::format("{:.0f}{}", lacking * unit.per_inch, unit.sign));
}

std::vector<std::string> tables_failing(const Document& document, Check check) {
  return tables_where(document, [check](const Plan& plan) { return finding_of(check, plan).has_value(); });
}

/// One sentence for each scenario whose tables lack what it needs.
std::vector<std::string> scenario_pieces_to_borrow(const Document& document) {
  std::vector<std::string> sentences;
  for (const Scenario& scenario : scenarios()) {
    std::map<std::string, std::size_t> lacking;
    const std::vector<std::string> tables = tables_where(document, [&](const Plan& plan) {
      if (scenario_of(plan) != &scenario || scenario_lack(plan).empty()) return false;
      for (const std::string& type : scenario_needs(plan).lacking)
        ++lacking[type.empty() ? "structure" : lower_case(plan.rules().type(type).name)];
      return true;
    });
    std::vector<std::string> items;
    items.reserve(lacking.size());
    for (const auto& [name, count] : lacking) items.push_back(counted(count, name));
    sentences.push_back(
        document.event.collection()
            ? about_tables(tables, "Table {} lacks what {} needs. Borrow {}.",
                           "Tables {} lack what {} needs. Borrow {}.", scenario.name, listed(items, "and"))
            : about_tables(tables, "Table {} lacks what {} needs. Make room for {}.",
                           "Tables {} lack what {} needs. Make room for {}.", scenario.name, listed(items, "and")));
  }
  return sentences;
}

/// Names the tables of an event that has lost its likeness, and says how the first of them differs.
std::string unlike_tables(const Document& document) {
  const Plan& model = model_table(document.tables);
  const auto is_unlike = [usual = mix_of(model)](const Plan& plan) { return mix_of(plan) != usual; };
  const auto first = std::ranges::find_if(document.tables, [&](const Table& table) { return is_unlike(*table.plan); });
  if (first == document.tables.end()) return "";
  std::vector<std::string> differences;
  for (const auto& [id, count] : mix_beyond(model, *first->plan)) {
    const TerrainKind* kind = first->plan->rules().find_kind(id);
    const std::string& name = kind != nullptr ? kind->name : id;
    differences.push_back(count > 0 ? fmt::format("{} more of {}", count, name)
                                    : fmt::format("{} fewer of {}", -count, name));
  }
  return about_tables(tables_where(document, is_unlike),
                      "Table {} is not like table {}: table {} has {}. Edit or reroll it to match.",
                      "Tables {} are not like table {}: table {} has {}. Edit or reroll them to match.",
                      model.table_number, first->plan->table_number, listed(differences, "and"));
}

}  // namespace

std::vector<std::string> shortfalls_of(const Document& document) {
  std::vector<std::string> sentences;
  if (const std::optional<Collection>& collection = document.event.collection()) {
    sentences = {pieces_to_borrow(document, *collection), buildings_to_borrow(document),
                 route_to_borrow(document, *collection, kRoad), route_to_borrow(document, *collection, kRiver)};
  }
  std::ranges::move(scenario_pieces_to_borrow(document), std::back_inserter(sentences));
  sentences.push_back(about_tables(tables_failing(document, Check::RiverWithoutCrossing),
                                   "Table {} has a river with no way over it.",
                                   "Tables {} have a river with no way over it."));
  sentences.push_back(about_tables(tables_failing(document, Check::Crowded), "Table {} has a piece that has no room.",
                                   "Tables {} have a piece that has no room."));
  const std::vector<std::string> uneven =
      tables_where(document, [](const Plan& plan) { return !judge(plan).is_even(); });
  sentences.push_back(about_tables(uneven, "Table {} is not even.", "Tables {} are not even."));
  sentences.push_back(
      about_tables(tables_failing(document, Check::OneSided), "Table {} favours a side.", "Tables {} favour a side."));
  if (document.event.is_alike) sentences.push_back(unlike_tables(document));
  std::erase(sentences, "");
  return sentences;
}

}  // namespace terrain
