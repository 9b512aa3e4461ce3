#include "core/rules/habit.h"

#include <algorithm>

#include "core/rules/fields.h"

namespace terrain {
namespace {

const std::vector<std::string>& feature_words() {
  static const std::vector<std::string> words{"none", "road",     "river",   "junction", "door",  "quay",
                                              "bare", "building", "barrier", "cargo",    "field", "wood",
                                              "tree", "water",    "heath",   "fire",     "rock",  "hill"};
  return words;
}

std::bitset<kFeatures> read_features(const TomlField& habit, std::string_view key) {
  std::bitset<kFeatures> features;
  for (const TomlField& word : habit.items(key)) features.set(word.one_of(feature_words()));
  return features;
}

}  // namespace

Habit habit_named(std::string_view name) {
  static const TomlField file = TomlField::built_in("habits.toml");
  if (name.empty()) return {};
  const TomlField table = file[name];
  const TomlField likes = table["likes"];
  Habit habit{static_cast<Feature>(table["is"].one_of(feature_words())),
              {},
              read_features(table, "joins"),
              read_features(table, "opens-to"),
              table.number_or("fill")};
  check_keys(likes, "a habit's likes", feature_words());
  std::ranges::transform(feature_words(), habit.likes.begin(),
                         [&](const std::string& word) { return likes.number_or(word); });
  return habit;
}

std::string_view name_of(Feature feature) { return feature_words().at(static_cast<std::size_t>(feature)); }

}  // namespace terrain
