#include "core/rule_sets/generator/kinds_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rule_sets/generator/fields.h"
#include "core/rules/house_rules.h"
#include "core/rules/rules_toml.h"

namespace terrain::generator {
namespace {

constexpr std::size_t kMostKinds = 30;
constexpr std::size_t kMostPictures = 12;
constexpr std::size_t kMostSizes = 8;

const PieceType& read_picture(const TomlField& field) {
  const std::vector<PieceType>& catalogue = built_in_catalogue();
  const std::string id = as_word(field.text());
  if (const auto found = std::ranges::find(catalogue, id, &PieceType::id); found != catalogue.end()) return *found;
  std::vector<std::string> ids(catalogue.size());
  std::ranges::transform(catalogue, ids.begin(), &PieceType::id);
  field.refuse(fmt::format("{} is not one of our pieces.{} The manual lists them under Pieces.",
                           in_quotes(field.text()), advice_on(id, ids)));
}

PieceType type_for(const PieceType& picture, const TerrainKind& kind, const RuleTables& rules, bool is_at_sea) {
  PieceType type = picture;
  if (rules.find_type(picture.id) != nullptr) {
    type.id = kind.id + "/" + picture.id;
    type.art = picture.id;
  }
  if (!kind.sizes.empty()) {
    const auto [shorter, longer] = std::minmax(kind.sizes.front().x, kind.sizes.front().y);
    type.width = picture.width >= picture.depth ? longer : shorter;
    type.depth = picture.width >= picture.depth ? shorter : longer;
  }
  type.needs = is_at_sea ? Needs::Water : Needs::Land;
  type.needs_river = type.spills = false;
  type.grounds.clear();
  type.cover.clear();
  return type;
}

/// A hatching that suits the feature, with a border that no other kind has with it.
Marking free_marking(Feature feature, const RuleTables& rules) {
  static const std::map<Feature, Hatch> usual{{Feature::Building, Hatch::Dense}, {Feature::Barrier, Hatch::Crossed},
                                              {Feature::Cargo, Hatch::Rising},   {Feature::Field, Hatch::Level},
                                              {Feature::Wood, Hatch::Trees},     {Feature::Tree, Hatch::Rings},
                                              {Feature::Water, Hatch::Waves},    {Feature::Heath, Hatch::Tufts},
                                              {Feature::Rock, Hatch::Rocks},     {Feature::Hill, Hatch::Contours}};
  for (const Edging border : {Edging::Fine, Edging::Heavy, Edging::Dashed, Edging::Posts, Edging::Dotted}) {
    for (const Hatch hatch : {usual.contains(feature) ? usual.at(feature) : Hatch::Plusses,
                              feature == Feature::Building ? Hatch::Mesh : Hatch::None}) {
      if (hatch != Hatch::None &&
          std::ranges::count(rules.kinds, std::optional(Marking{hatch, border}), &TerrainKind::marking) == 0)
        return {hatch, border};
    }
  }
  // There are more pairs of a hatching and a border than there may be kinds.
  for (int pair = 0;; ++pair) {
    const Marking marking{static_cast<Hatch>(static_cast<int>(Hatch::Slopes) - (pair / 4)),
                          static_cast<Edging>(pair % 4)};
    if (std::ranges::count(rules.kinds, std::optional(marking), &TerrainKind::marking) == 0) return marking;
  }
}

std::string read_kind_id(const TomlField& field, const RuleTables& rules) {
  std::string id = checked_id(field.text(), field);
  const TerrainKind* other = rules.find_kind(id);
  if (other != nullptr && other->marking) field.refuse(in_quotes(id) + " is given twice.");
  if (other != nullptr || id == kNothing || id.starts_with("roll-") || is_route(id) ||
      std::ranges::count(landmark_names(), id) > 0)
    field.refuse(in_quotes(id) + " has a meaning of its own in a generator. Give this kind another id.");
  return id;
}

TerrainKind read_kind(const TomlField& entry, RuleTables& rules, bool is_at_sea) {
  static const WordLists served_by = built_in_word_lists("generators.toml", "served-by");
  check_keys(entry, "a kind", {"id", "name", "value", "pieces", "sizes", "blocks-sight", "suggest", "note"});
  TerrainKind kind;
  kind.id = kind.code = read_kind_id(entry["id"], rules);
  kind.name = entry.find("name") ? read_text(entry["name"]) : words_of(kind.id);
  kind.value = entry.find("value") ? entry["value"].whole_number(-kLargestValue, kLargestValue) : 0;
  kind.loose = true;
  for (const TomlField& size : at_most(kMostSizes, entry, "sizes"))
    std::ranges::copy(read_size_range(size, 0.3, kLargestOwned), std::back_inserter(kind.sizes));
  for (const TomlField& field : at_most(kMostPictures, entry, "pieces")) {
    const PieceType& picture = read_picture(field);
    PieceType type = type_for(picture, kind, rules, is_at_sea);
    if (std::ranges::count(kind.types, picture.id) + std::ranges::count(kind.types, type.id) > 0)
      field.refuse(in_quotes(picture.id) + " is given twice.");
    type.blocks_sight = entry.flag("blocks-sight", picture.blocks_sight);
    if (entry.find("name") || entry.one_or_more("pieces").size() == 1) {
      type.name = capitalised(kind.name);
      const PieceType* namesake = find_in(built_in_catalogue(), type.name, &PieceType::name);
      type.phrase = namesake != nullptr ? namesake->phrase : with_article(kind.name);
      type.noun = namesake != nullptr ? namesake->noun : Noun{kind.name, {}};
    }
    kind.types.push_back(type.id);
    rules.types.push_back(std::move(type));
  }
  if (kind.types.empty())
    entry.refuse(R"('pieces' is missing. It says how the kind is drawn, as in pieces = ["copse"].)");
  kind.proposed = kind.types.size();
  const Feature feature = rules.type(kind.types.front()).habit.is;
  kind.marking = free_marking(feature, rules);
  if (const auto kinds = served_by.find(name_of(feature)); kinds != served_by.end()) kind.served_by = kinds->second;
  return kind;
}

}  // namespace

void read_kinds(const TomlField& file, RuleSet& rule_set, Recipe& recipe) {
  RuleTables& rules = rule_set.rules;
  RuleSetInfo& info = rule_set.info;
  const std::ptrdiff_t built_in = std::ssize(rules.kinds);
  // The list is never empty, which would let every kind be suggested.
  info.suggested_kinds = {std::string(kNothing)};
  for (const TomlField& entry : at_most(kMostKinds, file, "kinds")) {
    const TerrainKind kind = read_kind(entry, rules, recipe.is_at_sea);
    rules.kinds.insert(rules.kinds.end() - built_in, kind);
    if (entry.flag("suggest", true)) info.suggested_kinds.push_back(kind.id);
    if (entry.find("note")) recipe.notes.push_back({read_text(entry["note"], kLongestSentence), {}, kind.id});
  }
  if (std::ssize(rules.kinds) == built_in)
    file.refuse("a generator needs at least one kind of terrain, under [[kinds]].");
  if (std::ranges::any_of(rules.kinds, [](const TerrainKind& kind) { return kind.value != 0; })) return;
  info.measure = recipe.is_at_sea ? Measure::OpenWater : Measure::CoveredGround;
  info.scoring = recipe.is_at_sea ? "Each half shows its share of open water."
                                  : "Each half shows the share of its ground that is covered.";
}

}  // namespace terrain::generator
