#include "core/rules/catalogue.h"

#include <fmt/format.h>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rules/toml_field.h"

namespace terrain {
namespace {

Noun read_noun(const TomlField& entry) {
  const std::string singular = entry.text_or("singular", lower_case(entry["name"].text()));
  return {singular, entry.text_or("plural", singular + 's')};
}

PieceType read_type(const TomlField& entry) {
  const std::string name = entry["name"].text();
  return {
      .id = entry["id"].text(),
      .name = name,
      .phrase = entry.text_or("phrase", lower_case(name)),
      .noun = read_noun(entry),
      .shape = entry.one_of_or("shape", {"blob", "box", "corner", "hull"}, Shape::Blob),
      .width = entry.number_or("width"),
      .depth = entry.number_or("depth"),
      .origin = entry.text_or("origin", "natural"),
      .building = entry.flag("building"),
      .needs_river = entry.flag("needs-river"),
      .suits_hill = entry.flag("suits-hill", true),
      .spills = entry.flag("spills"),
      .takes_road = entry.flag("takes-road"),
      .blocks_sight = entry.flag("blocks-sight", entry.flag("building") || entry.flag("hill")),
      .traits = {entry.number_or("height"), entry.one_of_or("going", {"open", "rough", "impassable"}, Going::Open),
                 entry.one_of_or(entry.find("cover") ? "cover" : "protection", {"none", "soft", "hard"},
                                 Protection::None),
                 entry.flag("hill"), entry.flag("building") || entry.flag("built-up")},
      .cover = entry.text_or("cover"),
      .grounds = entry.texts("grounds"),
      .in_collection = {},
      .art = {},
      .habit = habit_named(entry.text_or("habit")),
      .needs = entry.one_of_or("needs", {"land", "shore", "shallows", "water"}, Needs::Land),
      .role = entry.one_of_or("role", {"none", "house", "hall", "settlement", "dock", "boat", "barrier"}, Role::None)};
}

WordLists word_lists_in(const TomlField& table) {
  WordLists lists;
  for (const auto& [key, list] : table.members()) lists[key] = table.texts(key);
  return lists;
}

}  // namespace

TomlField built_in_rules_file(std::string_view id) { return TomlField::built_in(fmt::format("rules/{}.toml", id)); }

std::string_view built_in_generator(std::string_view id) {
  return built_in_file(fmt::format("generators/{}.toml", id));
}

const std::vector<PieceType>& built_in_catalogue() {
  static const std::vector<PieceType> types = mapped(TomlField::built_in("pieces.toml").items("pieces"), read_type);
  return types;
}

const std::vector<Shared<RouteKind>>& route_kinds() {
  static const std::vector<Shared<RouteKind>> kinds =
      mapped(TomlField::built_in("routes.toml").items("routes"), [](const TomlField& entry) {
        return Shared(RouteKind{entry["id"].text(), entry["menu-name"].text(),
                                static_cast<RouteKind::Medium>(entry["medium"].one_of({"way", "water"})),
                                entry.number_or("width"), entry["laid-with"].text(), entry.flag("shallow")});
      });
  return kinds;
}

const Shared<RouteKind>& route_kind(std::string_view id) {
  return required(find_in(route_kinds(), id, &RouteKind::id), id);
}

const CrossingKind& crossing_kind(std::string_view id) {
  static const std::vector<CrossingKind> kinds =
      mapped(TomlField::built_in("routes.toml").items("crossings"), [](const TomlField& entry) {
        return CrossingKind{entry["id"].text(), entry["name"].text(),   entry["kind"].text(),
                            read_noun(entry),   entry["supply"].text(), entry.flag("landings", true)};
      });
  return required(find_in(kinds, id, &CrossingKind::id), id);
}

WordLists built_in_word_lists(std::string_view file, std::string_view table) {
  return word_lists_in(TomlField::built_in(file)[table]);
}

std::map<std::string, WordLists> built_in_word_tables(std::string_view file) {
  std::map<std::string, WordLists> tables;
  for (const auto& [name, table] : TomlField::built_in(file).members()) tables[name] = word_lists_in(table);
  return tables;
}

const std::vector<std::string>& stand_ins_for(std::string_view kind) {
  static const WordLists all = built_in_word_lists("pieces.toml", "serves-as");
  static const std::vector<std::string> none;
  return all.contains(kind) ? all.find(kind)->second : none;
}

}  // namespace terrain
