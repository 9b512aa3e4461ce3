#include "core/io/typed_grid/terrain_words.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr std::size_t kLongestCode = 3;

/// Without case, spaces and punctuation, so "Rough, no cover" is "roughnocover" and "**R/N**" is "rn".
std::string bare_word(std::string_view text) { return without_signs(lower_case(text), " \t\n.,/-_*`'\"()"); }

/// "Rough, no cover" as " rough no cover ", and "R/NC" as " r nc ". A bracket stays, as it alone tells "Ruin (ruin)"
/// from two ruins.
std::string spaced_words(std::string_view text) {
  std::string spaced = " ";
  for (const char letter : lower_case(text) + ' ') {
    const bool is_break = letter != '(' && bare_word({&letter, 1}).empty();
    if (!is_break || spaced.back() != ' ') spaced += is_break ? ' ' : letter;
  }
  return spaced;
}

bool means_nothing(std::string_view cell) {
  return cell.find_first_not_of(" -._`'\"") == std::string_view::npos ||
         is_one_of(bare_word(cell), {"0", "empty", "none", "nothing", "blank", "clear", "open", "openground"});
}

}  // namespace

ValuedCell split_value(std::string_view cell) {
  constexpr int kLargestValue = 999;
  ValuedCell split;
  for (std::size_t first = cell.find_first_of(kDigits); first != std::string_view::npos;
       first = cell.find_first_of(kDigits)) {
    const std::size_t end = std::min(cell.find_first_not_of(kDigits, first), cell.size());
    const bool is_signed = first > 0 && (cell[first - 1] == '-' || cell[first - 1] == '+');
    const int size = whole_number_in(cell.substr(first, end - first), 0, kLargestValue);
    split.value = split.value.value_or(0) + (is_signed && cell[first - 1] == '-' ? -size : size);
    const std::string_view before = cell.substr(0, first - (is_signed ? 1 : 0));
    split.words += before.substr(0, before.find_last_not_of(" \n([=:") + 1);
    cell.remove_prefix(std::min(cell.find_first_not_of(")]", end), cell.size()));
  }
  split.words += cell;
  return split;
}

TerrainWords::TerrainWords(const RuleTables& rules) : rules_(rules), hill_(rules.find_hill()) {
  for (const TerrainKind& kind : rules.kinds) {
    for (const std::string& spelling : {kind.code, kind.name, kind.id}) add(spelling, {kind.id, ""});
    for (const std::string& alias : kind.aliases) add(alias, {kind.id, ""});
    for (const std::string& id : kind.types) {
      const PieceType& type = rules.type(id);
      for (const std::string& spelling : {type.name, type.phrase, type.name + " (" + kind.name + ")"}) {
        add(spelling, {kind.id, id});
      }
    }
  }
}

void TerrainWords::add(std::string_view spelling, const PieceChoice& choice) {
  const std::string word = bare_word(spelling);
  const Meaning meaning{choice, std::string(spelling)};
  meanings_.emplace(word, meaning);
  phrases_.insert(spaced_words(spelling));
  if (word.size() >= kLongestCode && lower_case(spelling) != "imp" && spelling.find('/') == std::string_view::npos) {
    meanings_.emplace(word.ends_with('s') ? word.substr(0, word.size() - 1) : word + 's', meaning);
  }
}

std::optional<Contents> TerrainWords::read(std::string_view cell) const {
  if (cell.size() > limits::kNameLength) return std::nullopt;
  Contents contents;
  if (means_nothing(cell)) return contents;
  for (const std::string_view part : split(cell, '+')) {
    // "- C" is two cells that have run together, not cover.
    const std::string_view written = trimmed(part);
    if (written.starts_with('-') || written.ends_with('-') || written.starts_with('.')) return std::nullopt;
    std::string word = bare_word(written);
    for (const std::string_view ending : {"onahill", "onhill"}) {
      if (hill_ == nullptr || !word.ends_with(ending)) continue;
      word.resize(word.size() - ending.size());
      contents.insert(contents.begin(), {hill_->id, ""});
    }
    const Meaning* found = find_under(meanings_, word);
    if (found == nullptr) return std::nullopt;
    const bool is_hill = hill_ != nullptr && found->choice.kind == hill_->id;
    contents.insert(is_hill ? contents.begin() : contents.end(), found->choice);
  }
  return contents;
}

std::optional<Contents> TerrainWords::read_valued(std::string_view cell) const {
  if (std::optional<Contents> contents = read(cell); contents || cell.size() > limits::kNameLength) return contents;
  const ValuedCell split = split_value(cell);
  std::optional<Contents> contents = split.value ? read(split.words) : std::nullopt;
  // A number alone, or beside a dash, is not terrain.
  return contents && contents->empty() && split.value != 0 ? std::nullopt : contents;
}

bool TerrainWords::is_one_name(std::string_view start, std::string_view end) const {
  if (!read(start) || !read(end)) return true;
  const std::string phrase = spaced_words(std::string(start).append(" ").append(end));
  return phrases_.contains(phrase) ||
         (phrase.ends_with("s ") && end.size() > 1 && phrases_.contains(phrase.substr(0, phrase.size() - 2) + ' '));
}

std::optional<std::string> TerrainWords::likely_meaning(std::string_view cell) const {
  if (cell.size() > limits::kNameLength) return std::nullopt;
  const std::vector<std::string_view> parts = split(cell, '+');
  const auto unknown = std::ranges::find_if(parts, [this](std::string_view part) { return !read(part); });
  const std::string word = bare_word(unknown == parts.end() ? cell : *unknown);
  std::optional<std::string> likeliest;
  std::pair<std::size_t, bool> fewest{word.size() > 2 * kLongestCode ? 3 : 2, false};
  for (const auto& [known, meaning] : meanings_) {
    const bool is_part = word.size() > kLongestCode && (known.starts_with(word) || known.ends_with(word));
    const std::size_t slips = is_part ? 1 : edit_distance(word, known);
    const std::pair rank{slips, known.size() != word.size()};
    if (slips < word.size() && rank < fewest) {
      fewest = rank;
      likeliest = meaning.spelling;
    }
  }
  return likeliest;
}

}  // namespace terrain
