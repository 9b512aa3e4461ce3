#include "core/io/collections/collection_sheet.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>
#include "core/board/errors.h"
#include "core/board/limits.h"
#include "core/board/words.h"
#include "core/io/reports/piece_list.h"
#include "core/io/text/lengths.h"
#include "core/io/text/text_encoding.h"
#include "core/io/text/text_rows.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

enum class Column : std::uint8_t { Name, Kind, Count, Width, Length, Depth, Height, Size, Unit };

struct Headed {
  std::size_t index = 0;
  Inches unit = 1;
};
using Columns = std::map<Column, Headed>;

/// Only its letters and digits, in lower case, so that "Rough, cover" and "rough-cover" are one.
std::string squeezed(std::string_view text) {
  std::string word = lower_case(text);
  std::erase_if(word,
                [](char sign) { return (sign < 'a' || sign > 'z') && (sign < '0' || sign > '9') && sign != '#'; });
  return word;
}

std::optional<Column> column_headed(std::string_view heading) {
  constexpr std::array<std::string_view, 9> kWords{" name piecename terrainname itemname piece item model ",
                                                   " kind type terraintype category class countsas ",
                                                   " count qty quantity number owned amount copies howmany pieces # ",
                                                   " width w wide ",
                                                   " length l long ",
                                                   " depth d deep breadth ",
                                                   " height h ",
                                                   " size footprint dimensions ",
                                                   " unit units "};
  std::string word = squeezed(heading.substr(0, heading.find_first_of("([")));
  for (int attempt = 0; attempt < 2; ++attempt) {
    for (std::size_t column = 0; column < kWords.size(); ++column) {
      if (!word.empty() && kWords.at(column).find(" " + word + " ") != std::string_view::npos)
        return static_cast<Column>(column);
    }
    for (const std::string_view unit : {"ininches", "inches", "incm", "inmm", "cm", "mm", "in"}) {
      if (word.ends_with(unit)) word.resize(word.size() - unit.size());
    }
  }
  return std::nullopt;
}

const Kind* kind_in(const Rules& rules, const std::string& word) {
  const auto spells = [&word](std::string_view spelling) {
    return squeezed(spelling) == word || squeezed(spelling) + "s" == word;
  };
  // An id comes first, since two kinds may share their words.
  if (const auto by_id = std::ranges::find_if(rules.kinds, spells, &Kind::id); by_id != rules.kinds.end())
    return &*by_id;
  const auto found = std::ranges::find_if(rules.kinds, [&](const Kind& kind) {
    return spells(kind.name) || spells(kind.code) || std::ranges::any_of(kind.aliases, spells);
  });
  return found != rules.kinds.end() ? &*found : nullptr;
}

/// The text without the empty rows at its end, of which a spreadsheet may save a million.
std::string_view written_part(std::string_view text, std::string_view source) {
  // There is room in these for titles, spacing and columns of the players' own.
  constexpr std::ptrdiff_t kMostLines = 20'000;
  constexpr std::ptrdiff_t kMostCells = 1'000'000;
  text = text.substr(0, text.find('\n', text.find_last_not_of(",;|\t\n \"") + 1));
  const auto parts_cells = [](char sign) { return sign == ',' || sign == ';' || sign == '|' || sign == '\t'; };
  if (std::ranges::count(text, '\n') > kMostLines || std::ranges::count_if(text, parts_cells) > kMostCells)
    throw FileError(
        fmt::format("{}: it has too many cells for a collection. The limit is {} rows.", source, limits::kPieces));
  return text;
}

std::string with_quotes_undoubled(std::string_view cell) {
  std::string text;
  for (std::size_t at = 0; at < cell.size(); at += cell.substr(at).starts_with("\"\"") ? 2U : 1U) text += cell[at];
  return text;
}

/// A name is one line, and holds nothing that a terminal would obey.
std::string with_plain_spaces(std::string_view name) {
  constexpr std::string_view kNoBreak = "\u00A0";
  std::string plain;
  while (!name.empty()) {
    const bool is_no_break = name.starts_with(kNoBreak);
    plain += is_no_break || static_cast<unsigned char>(name.front()) < ' ' ? ' ' : name.front();
    name.remove_prefix(is_no_break ? kNoBreak.size() : 1);
  }
  return std::string(trimmed(plain));
}

class SheetReader {
 public:
  SheetReader(std::string_view source, const Rules& rules) : source_(source), rules_(rules) {}

  Collection read(std::string_view text) {
    for (const char delimiter : {'\t', ';', ',', '|'}) {
      const std::vector<TextRow> rows = delimited_rows(text, delimiter);
      const auto heading = std::ranges::find_if(rows, [this](const TextRow& row) { return take_heading(row); });
      if (heading == rows.end()) continue;
      for (const TextRow& row : std::span(rows.begin(), heading)) check_title(row);
      for (const TextRow& row : std::span(heading + 1, rows.end())) {
        const bool is_ruling = std::ranges::all_of(row.cells, [](const std::string& cell) {
          return cell.find_first_not_of("-: ") == std::string::npos || cell.starts_with("```");
        });
        if (!is_ruling && row.cells != heading->cells) read_row(row, heading->cells.size());
      }
      if (collection_.pieces.empty() && collection_.routes.empty())
        refuse(*heading, "there are no pieces under these headings.");
      return collection_;
    }
    throw FileError(fmt::format(
        "{}: no row has the headings Name and Kind. A collection's columns are Name, Kind, Count, Width and Depth.",
        source_));
  }

 private:
  [[noreturn]] void refuse(const TextRow& row, std::string_view cause) const {
    throw FileError(fmt::format("{}, row {}: {}", source_, row.line, cause));
  }

  bool take_heading(const TextRow& row) {
    columns_.clear();
    std::optional<std::size_t> twice;
    std::optional<std::size_t> unknown;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      const std::optional<Column> column = column_headed(row.cells[index]);
      if (!column && !row.cells[index].empty() && !unknown) unknown = index;
      if (column && !columns_.emplace(*column, Headed{index, unit_in(row.cells[index])}).second) twice = index;
    }
    if (!columns_.contains(Column::Name) || !columns_.contains(Column::Kind)) return false;
    if (twice) refuse(row, fmt::format("{} repeats an earlier heading.", in_quotes(row.cells[*twice])));
    const bool has_size = columns_.contains(Column::Size) || sides().size() > 1;
    // A column that is passed over might be the very one that is missing.
    if (unknown && (!columns_.contains(Column::Count) || !has_size))
      refuse(row, fmt::format("{} is not a heading that is known. Use Name, Kind, Count, and Width and Depth or Size.",
                              in_quotes(row.cells[*unknown])));
    return true;
  }

  /// The first two of these that there are. Height is the footprint's only when nothing else can be.
  [[nodiscard]] std::vector<Column> sides() const {
    std::vector<Column> found{Column::Width, Column::Length, Column::Depth, Column::Height};
    std::erase_if(found, [this](Column column) { return !columns_.contains(column); });
    found.resize(std::min<std::size_t>(found.size(), 2));
    return found;
  }

  void check_title(const TextRow& row) const {
    if (!cell(row, Column::Name).empty() && kind_named(cell(row, Column::Kind)) != nullptr)
      refuse(row, "this piece stands above the headings.");
  }

  [[nodiscard]] std::string cell(const TextRow& row, Column column) const {
    const auto found = columns_.find(column);
    if (found == columns_.end() || found->second.index >= row.cells.size()) return "";
    const std::string text = with_quotes_undoubled(row.cells[found->second.index]);
    return column == Column::Name ? with_plain_spaces(text) : std::string(trimmed(with_plain_punctuation(text)));
  }

  [[nodiscard]] const Kind* kind_named(std::string_view words) const {
    const std::string word = squeezed(words);
    const Kind* kind = kind_in(rules_, word);
    for (const System* system : systems()) kind = kind != nullptr ? kind : kind_in(system->rules(), word);
    return kind;
  }

  [[nodiscard]] const Kind& kind_of(const TextRow& row) const {
    if (const Kind* kind = kind_named(cell(row, Column::Kind))) return *kind;
    std::vector<std::string> kinds(rules_.kinds.size());
    std::ranges::transform(rules_.kinds, kinds.begin(), &Kind::id);
    refuse(row, fmt::format("{} is not a kind of terrain. Use road, river, {}.", in_quotes(cell(row, Column::Kind)),
                            listed(kinds, "or")));
  }

  [[nodiscard]] int count_in(const TextRow& row, bool is_route) const {
    const std::string text = cell(row, Column::Count);
    if (!columns_.contains(Column::Count) || (is_route && text.empty())) return 1;
    std::string digits = lower_case(text);
    std::erase(digits, 'x');
    const std::optional<double> count =
        parse_length(digits.find_first_not_of("0123456789., e+") == std::string::npos ? digits : "");
    if (!count || *count != std::floor(*count) || *count > kMostOwned)
      refuse(row, fmt::format("{} is not a count. Give a whole number from 0 to {}.", in_quotes(text), kMostOwned));
    return static_cast<int>(*count);
  }

  [[nodiscard]] std::vector<Inches> lengths_in(const TextRow& row) const {
    std::vector<Inches> lengths;
    const std::string named_unit = cell(row, Column::Unit);
    if (!named_unit.empty() && !parse_length("1 " + named_unit))
      refuse(row, in_quotes(named_unit) + " is not a unit. Use in, cm or mm.");
    std::vector<Column> columns = sides();
    if (columns_.contains(Column::Size) && columns.size() < 2) columns = {Column::Size};
    for (const Column column : columns) {
      const std::string text = cell(row, column);
      const Inches unit = named_unit.empty() ? columns_.at(column).unit : unit_in(named_unit);
      if (const std::optional<Point> size = parse_size(text, unit)) {
        lengths.insert(lengths.end(), {size->x, size->y});
      } else if (const std::optional<Inches> length = parse_length(text, unit)) {
        lengths.push_back(*length);
      } else if (!text.empty()) {
        refuse(row, in_quotes(text) + " is not a length, such as 6, 4 1/2 or 10 cm.");
      }
    }
    return lengths;
  }

  void read_route(const TextRow& row, const std::string& kind) {
    const std::vector<Inches> lengths = lengths_in(row);
    if (lengths.empty()) refuse(row, fmt::format("give the length of each piece of {} as its width.", kind));
    collection_.routes[kind] = rounded(collection_.routes[kind] + (std::ranges::max(lengths) * count_in(row, true)));
    if (collection_.routes[kind] > kMostRoute || !std::isfinite(collection_.routes[kind]))
      refuse(row, fmt::format("the limit is {:g}″ of {}.", kMostRoute, kind));
  }

  void read_row(const TextRow& row, std::size_t headings) {
    for (std::size_t index = headings; index < row.cells.size(); ++index) {
      if (!row.cells[index].empty())
        refuse(row, "it has more cells than there are headings. Put a name or a number with a comma in it in quotes.");
    }
    std::string name = cell(row, Column::Name);
    // A spreadsheet marks text that starts like a formula in this way.
    if (name.size() > 1 && name.front() == '\'' && std::string_view("=+-@").find(name[1]) != std::string_view::npos)
      name.erase(0, 1);
    const std::string word = squeezed(cell(row, Column::Kind));
    if (word.empty())
      refuse(row,
             fmt::format("{} has no kind, such as cover or structure.", name.empty() ? "this row" : in_quotes(name)));
    if (word == "road" || word == "roads" || word == "river" || word == "rivers" || word == "stream") {
      read_route(row, word.starts_with("road") ? "road" : "river");
      return;
    }
    const Kind& kind = kind_of(row);
    if (name.empty() || character_count(name) > limits::kNameLength - 10)
      refuse(row, fmt::format("a piece needs a name, of up to {} characters.", limits::kNameLength - 10));
    if (collection_.pieces.size() >= limits::kPieces)
      refuse(row, fmt::format("the limit is {} rows.", limits::kPieces));
    const std::vector<Inches> lengths = lengths_in(row);
    if (lengths.size() == 1 || lengths.size() > 2)
      refuse(row, fmt::format("{} needs a width and a depth, or neither.", in_quotes(name)));
    for (const Inches length : lengths) {
      if (length < kSmallestOwned || length > kLargestOwned)
        refuse(row, fmt::format("a side of {:g}″ is not from {:g}″ to the limit of {:g}″. Is its unit missing?", length,
                                kSmallestOwned, kLargestOwned));
    }
    collection_.pieces.push_back(
        {name, kind.id, count_in(row, false), lengths.empty() ? 0 : lengths[0], lengths.empty() ? 0 : lengths[1]});
  }

  std::string_view source_;
  const Rules& rules_;
  Columns columns_;
  Collection collection_;
};

}  // namespace

Collection read_collection(std::string_view bytes, std::string_view source, const Rules& rules) {
  if (bytes.size() > limits::kTextBytes) refuse_as_too_large(source);
  const std::optional<std::string> text = bytes.starts_with("PK\x03\x04") ? std::nullopt : decoded_text(bytes);
  if (!text) throw FileError(fmt::format("{}: this is not text. Save the sheet as CSV.", source));
  return SheetReader(source, rules).read(written_part(*text, source));
}

std::string kind_words(std::string_view kind) {
  std::string words = capitalised(kind);
  std::ranges::replace(words, '-', ' ');
  return words;
}

std::string collection_csv(const Collection& collection) {
  std::string text = "Name,Kind,Count,Width,Depth\r\n";
  for (const Owned& piece : collection.pieces) {
    const std::string size = piece.width > 0 ? fmt::format("{:g},{:g}", piece.width, piece.depth) : ",";
    text += fmt::format("{},{},{},{}\r\n", csv_text(piece.name), piece.kind, piece.count, size);
  }
  for (const auto& [kind, length] : collection.routes)
    text += fmt::format("{},{},1,{:.2f},\r\n", capitalised(kind), kind, length);
  return text;
}

}  // namespace terrain
