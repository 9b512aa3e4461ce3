#include "core/rules/pictures.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rules/catalogue.h"
#include "core/rules/fields.h"

namespace terrain {
namespace {

WordLists picture_lists(std::string_view table) { return built_in_word_lists("pictures.toml", table); }

/// For each word, the key of the list that has it.
using ListKeys = std::map<std::string, std::string, std::less<>>;

ListKeys keys_of(std::string_view table) {
  ListKeys keys;
  for (const auto& [key, words] : picture_lists(table)) {
    for (const std::string& word : words) keys[word] = key;
  }
  return keys;
}

std::string_view key_for(const ListKeys& keys, std::string_view word) {
  const auto found = keys.find(word);
  return found != keys.end() ? std::string_view(found->second) : std::string_view();
}

std::string_view family_of(const PieceType& type) {
  static const ListKeys families = keys_of("families");
  return key_for(families, group_of(type));
}

/// In lower case, and without the ending of "huts" or "ruined".
std::vector<std::string> stems_of(std::string_view name) {
  std::string spaced = lower_case(name);
  std::ranges::replace_if(spaced, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
  std::vector<std::string> stems;
  for (std::string_view word : split(spaced, ' ')) {
    if (word.ends_with('s')) word.remove_suffix(1);
    if (word.size() > 5 && word.ends_with("ed")) word.remove_suffix(2);
    if (word.size() > 2 && word != "and") stems.emplace_back(word);
  }
  return stems;
}

/// What the catalogue's name and the further words for a picture come to.
struct PictureStems {
  std::vector<std::string> of_name;
  std::vector<std::string> further;
};

const PictureStems& stems_for(const PieceType& picture) {
  static const std::map<std::string, PictureStems> all = [] {
    std::map<std::string, PictureStems> stems;
    for (const PieceType& type : built_in_catalogue()) stems[type.id].of_name = stems_of(type.name);
    for (const auto& [id, words] : picture_lists("words")) stems.at(id).further = stems_of(listed(words, "and"));
    return stems;
  }();
  return all.at(picture.id);
}

double fit_of_name(const std::vector<std::string>& own, const PieceType& picture) {
  const auto is_own = [&own](const std::string& stem) { return is_among(stem, own); };
  const PictureStems& stems = stems_for(picture);
  const auto shared = static_cast<double>(std::ranges::count_if(stems.of_name, is_own));
  double fit = (9 * shared) - static_cast<double>(stems.of_name.size());
  if (std::ranges::any_of(stems.further, is_own)) fit += 12;
  // A picture of one region is for a name that asks for it, and one under snow most of all.
  if (picture.grounds == std::vector<std::string>{"winter"})
    return fit + (is_own("snow") || is_own("snowy") || is_own("winter") ? 12 : -12);
  return picture.suits("europe") ? fit : fit - 2;
}

double misfit_of_shape(const CollectionRow& piece, const PieceType& picture) {
  if (piece.width == 0) return 0;
  const double its = std::max(picture.width, picture.depth) / std::min(picture.width, picture.depth);
  const double own = std::max(piece.width, piece.depth) / std::min(piece.width, piece.depth);
  const bool is_long = own > 2.5;
  // A straight wall or fence comes in any length.
  if (is_long && family_of(picture) == "lines" && picture.shape == Shape::Box) return 0.3;
  return std::abs(std::log(own / its)) + (is_long && picture.shape == Shape::Corner ? 5 : 0);
}

/// The usual group comes first. There are none for a kind that the file does not list.
std::vector<std::string> groups_listed_for(std::string_view kind) {
  static const WordLists lists = picture_lists("kinds");
  for (const auto& [kinds, groups] : lists) {
    if (is_among(kind, split(kinds, ' '))) return groups;
  }
  return {};
}

}  // namespace

std::string_view group_of(const PieceType& type) {
  static const ListKeys groups = keys_of("groups");
  return key_for(groups, type.picture());
}

bool is_dwelling(const PieceType& type) {
  return type.role == Role::House || type.role == Role::Hall || type.role == Role::Settlement;
}

Likeness likeness_of(const PieceType& one, const PieceType& other) {
  if (group_of(one) == group_of(other)) return Likeness::SameGroup;
  if (!family_of(one).empty() && family_of(one) == family_of(other)) return Likeness::SameFamily;
  return family_of(one) == "built" || family_of(other) == "built" ? Likeness::BuiltAndNot : Likeness::Unlike;
}

const TerrainKind& nearest_kind(const PieceType& type, const RuleTables& rules) {
  constexpr Inches kLargestScatter = 3;
  const bool is_scatter = std::max(type.width, type.depth) < kLargestScatter;
  const auto unlikeness = [&](const std::string& id) {
    const PieceType& other = rules.type(id);
    const auto differs = [&](auto trait) { return type.traits.*trait != other.traits.*trait ? 1.0 : 0.0; };
    return (2 * static_cast<double>(likeness_of(type, other))) + (type.needs != other.needs ? 12 : 0) +
           (8 * differs(&Traits::is_hill)) + (4 * differs(&Traits::is_building)) +
           (2.5 * (differs(&Traits::going) + differs(&Traits::protection))) +
           (type.blocks_sight != other.blocks_sight ? 1 : 0) +
           (0.7 * std::abs(std::log(type.width * type.depth / (other.width * other.depth))));
  };
  return *std::ranges::min_element(rules.kinds, {}, [&](const TerrainKind& kind) {
    return std::ranges::min(mapped(kind.types, unlikeness)) + ((kind.id == kScatter) != is_scatter ? 10 : 0);
  });
}

Drawn how_drawn(const PieceType& type) {
  static const ListKeys drawn = keys_of("drawn");
  if (type.in_collection) return Drawn::Never;
  if (key_for(drawn, type.picture()) == "lines") return Drawn::AsLine;
  const bool is_area = key_for(drawn, group_of(type)) == "areas" || key_for(drawn, type.picture()) == "areas";
  return is_area && key_for(drawn, type.picture()) != "never" ? Drawn::AsArea : Drawn::Never;
}

std::string search_words_of(const PieceType& type) {
  static const std::array<WordLists, 2> tables{picture_lists("words"), picture_lists("search")};
  const std::string_view group = group_of(type);
  std::string words = fmt::format("{} {} {}", type.name, picture_named(type.picture())->name, name_of(type.habit.is));
  for (const WordLists& table : tables) {
    for (const std::string_view key : {std::string_view(type.picture()), group}) {
      if (const std::vector<std::string>* more = find_under(table, key)) words += " " + joined_text(*more, " ");
    }
  }
  return lower_case(words);
}

const PieceType* picture_called(std::string_view words, Point size) {
  const std::vector<std::string> own = stems_of(words);
  const CollectionRow row{"", "", 1, size.x, size.y};
  const PieceType& best = *std::ranges::max_element(built_in_catalogue(), {}, [&](const PieceType& picture) {
    return fit_of_name(own, picture) - (4 * misfit_of_shape(row, picture));
  });
  return fit_of_name(own, best) > 0 ? &best : nullptr;
}

const PieceType& picture_for(const CollectionRow& piece, const TerrainKind& kind, const RuleTables& rules) {
  if (const PieceType* picked = piece.picture ? picture_named(*piece.picture) : nullptr) return *picked;
  const std::vector<std::string> usual =
      mapped(kind.types, [&](const std::string& id) { return rules.type(id).picture(); });
  // At sea a hill is an island, whatever it is on land.
  const bool is_on_land = rules.type(kind.types.front()).needs == Needs::Land;
  std::vector<std::string> groups = is_on_land ? groups_listed_for(piece.kind) : std::vector<std::string>();
  if (groups.empty() && is_on_land)
    groups = mapped(kind.types, [&](const std::string& id) { return std::string(group_of(rules.type(id))); });
  const std::vector<std::string> own = stems_of(piece.name);
  return *std::ranges::max_element(built_in_catalogue(), {}, [&](const PieceType& picture) {
    const auto group = std::ranges::find(groups, group_of(picture));
    const bool is_usual = is_among(picture.id, usual);
    if (group == groups.end() && !(is_usual && groups.empty())) return -1000.0;
    return fit_of_name(own, picture) - (4 * misfit_of_shape(piece, picture)) + (is_usual ? 6 : 0) +
           (group == groups.begin() && !(is_usual && kind.id == piece.kind) ? 3 : 0);
  });
}

const PieceType* picture_named(std::string_view text) {
  if (const PieceType* found = find_in(built_in_catalogue(), as_word(text), &PieceType::id)) return found;
  return find_in(built_in_catalogue(), lower_case(trimmed(text)),
                 [](const PieceType& type) { return lower_case(type.name); });
}

std::string picture_words(const PieceType& picture) {
  return picture_named(picture.name)->id == picture.id ? picture.name : picture.id;
}

}  // namespace terrain
