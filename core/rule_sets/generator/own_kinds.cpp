#include "core/rule_sets/generator/readers.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rules/catalogue.h"

namespace terrain::generator {
namespace {

/// A hatching that suits the feature, with a border that no other kind has with it.
Marking free_marking(Feature feature, const RuleTables& rules) {
  static const std::map<Feature, Hatch> usual{{Feature::Building, Hatch::Dense}, {Feature::Barrier, Hatch::Crossed},
                                              {Feature::Cargo, Hatch::Rising},   {Feature::Field, Hatch::Level},
                                              {Feature::Wood, Hatch::Trees},     {Feature::Tree, Hatch::Rings},
                                              {Feature::Water, Hatch::Waves},    {Feature::Heath, Hatch::Tufts},
                                              {Feature::Rock, Hatch::Rocks},     {Feature::Hill, Hatch::Contours}};
  const auto is_free = [&rules](Marking marking) {
    return !is_among(std::optional(marking), rules.kinds, &TerrainKind::marking);
  };
  const Hatch hatch = usual.contains(feature) ? usual.at(feature) : Hatch::Plusses;
  for (const Edging border : {Edging::Fine, Edging::Heavy, Edging::Dashed, Edging::Posts, Edging::Dotted}) {
    if (is_free({hatch, border})) return {hatch, border};
    if (feature == Feature::Building && is_free({Hatch::Mesh, border})) return {Hatch::Mesh, border};
  }
  // There are more pairs of a hatching and a border than there may be kinds.
  for (int pair = 0;; ++pair) {
    const Marking marking{static_cast<Hatch>(static_cast<int>(Hatch::Slopes) - (pair / 4)),
                          static_cast<Edging>(pair % 4)};
    if (is_free(marking)) return marking;
  }
}

/// A name that the catalogue has is worded as it is there.
void name_after(const TerrainKind& kind, PieceType& type) {
  type.name = capitalised(kind.name);
  const PieceType* namesake = find_in(built_in_catalogue(), type.name, &PieceType::name);
  type.phrase = namesake != nullptr ? namesake->phrase : with_article(kind.name);
  type.noun = namesake != nullptr ? namesake->noun : Noun{kind.name, {}};
}

}  // namespace

void check_own_kinds(const TomlField& file, const RuleTables& parts) {
  constexpr std::size_t kMostKinds = 30;
  constexpr std::size_t kMostPictures = 12;
  if (file.items("kinds").empty()) file.refuse("a generator needs at least one kind of terrain, under [[kinds]].");
  for (const TomlField& entry : at_most(kMostKinds, file, "kinds")) {
    check_keys(
        entry, "a kind",
        {"id", "name", "value", "pieces", "sizes", "height", "blocks-sight", "going", "protection", "suggest", "note"});
    at_most(kMostPictures, entry, "pieces");
    const std::string id = as_word(entry["id"].text());
    if (parts.find_kind(id) != nullptr || id == kNothing || id.starts_with("roll-") || is_route(id) ||
        is_among(id, landmark_names()))
      entry["id"].refuse(in_quotes(id) + " has a meaning of its own in a generator. Give this kind another id.");
  }
}

void complete_own_kinds(const TomlField& file, RuleFile& read, Recipe& recipe) {
  static const WordLists served_by = built_in_word_lists("generators.toml", "served-by");
  RuleTables& rules = read.rules;
  auto kind = rules.kinds.begin();
  for (const TomlField& entry : file.items("kinds")) {
    for (PieceType& type : rules.types) {
      if (!is_among(type.id, kind->types)) continue;
      if (entry.find("name") || kind->types.size() == 1) name_after(*kind, type);
      type.needs = recipe.is_at_sea ? Needs::Water : Needs::Land;
      type.needs_river = type.spills = false;
      type.grounds.clear();
      type.cover.clear();
    }
    const Feature feature = rules.type(kind->types.front()).habit.is;
    kind->marking = free_marking(feature, rules);
    if (const auto kinds = served_by.find(name_of(feature)); kinds != served_by.end()) kind->served_by = kinds->second;
    if (entry.find("note")) recipe.notes.push_back({read_text(entry["note"], kLongestSentence), {}, kind->id});
    ++kind;
  }
  if (std::ranges::any_of(rules.kinds, [](const TerrainKind& each) { return each.value != 0; })) return;
  read.info.measure = recipe.is_at_sea ? Measure::OpenWater : Measure::CoveredGround;
  read.info.scoring = recipe.is_at_sea ? "Each half shows its share of open water."
                                       : "Each half shows the share of its ground that is covered.";
}

}  // namespace terrain::generator
