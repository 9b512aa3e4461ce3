#include "core/io/collection_sheet/sheet_layout.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/bare_list.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/collection_sheet/sheet_columns.h"
#include "core/io/text/text_rows.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

/// The score of a row with two headings that are known word for word.
constexpr int kPlainHeadings = 4;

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

/// A cell on one line, with its quotes undoubled, and with nothing in it that a terminal would obey.
std::string plain_cell(std::string_view cell) {
  constexpr std::string_view kNoBreak = "\u00A0";
  // What is longer than any name is refused for its length, or is a note that does not count.
  cell = cell.substr(0, 8 * limits::kNameLength);
  std::string plain;
  while (!cell.empty()) {
    const bool is_no_break = cell.starts_with(kNoBreak);
    plain += is_no_break || static_cast<unsigned char>(cell.front()) < ' ' ? ' ' : cell.front();
    cell.remove_prefix(is_no_break || cell.starts_with("\"\"") ? 2 : 1);
  }
  return std::string(trimmed(plain));
}

bool is_ruling(const TextRow& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return cell.find_first_not_of("-=_+: ") == std::string::npos ||
           (cell.starts_with("```") && cell.find(' ') == std::string::npos) || cell.starts_with("sep=");
  });
}

std::vector<TextRow> tidied(std::vector<TextRow> rows) {
  std::erase_if(rows, is_ruling);
  for (TextRow& row : rows) std::ranges::transform(row.cells, row.cells.begin(), plain_cell);
  return rows;
}

bool has_number(const TextRow& row) {
  return std::ranges::any_of(row.cells, [](const std::string& cell) { return parse_count(cell) || parse_size(cell); });
}

/// The place of the row that looks most like headings, of those that come before the first piece, and its score.
std::pair<std::size_t, int> likeliest_headings(const std::vector<TextRow>& rows, const KindFinder& kinds) {
  constexpr std::size_t kMostTitleRows = 100;
  std::pair<std::size_t, int> best{0, 0};
  for (std::size_t index = 0; index < std::min(rows.size(), kMostTitleRows); ++index) {
    const std::vector<std::string>& cells = rows[index].cells;
    const int score = heading_score(rows[index]);
    // "Area terrain, counts as cover" has the words of headings, and is a piece.
    const bool is_piece = score > 0 && score < kPlainHeadings && kinds.spoken_of(cells.front()) &&
                          !heading_rank("count", squeezed(cells.back()));
    if (score > best.second && !is_piece) best = {index, score};
    if (best.second > 0 && index > best.first && has_number(rows[index]) &&
        std::ranges::count(rows[index].cells, "") + 2 < std::ssize(rows[index].cells))
      break;
  }
  return best;
}

std::string whole_text(const std::vector<std::string>& cells) {
  std::string text;
  for (const std::string& cell : cells) text.append(text.empty() || cell.empty() ? "" : ", ").append(cell);
  return text;
}

/// A length without "about" before it or a footnote's mark after it. It is empty where there is none to be had.
std::string bare_measure(std::string_view cell) {
  std::string text = lower_case(with_plain_punctuation(cell));
  for (const std::string_view word : {"approx.", "approx", "about", "ca.", "~", "≈"}) {
    if (const std::size_t at = text.find(word); at != std::string::npos) text.erase(at, word.size());
  }
  if (text.ends_with('*')) text.pop_back();
  // What is written in another script is not blank, though it has no letter that a word list has.
  const bool is_words = std::ranges::all_of(text, [](char sign) { return static_cast<unsigned char>(sign) < 0x80; });
  return is_words && is_row_word("unmeasured", text) ? "" : std::string(trimmed(text));
}

/// The number in "3 (1 unpainted)", "~20" or "10+". Any other cell stays as it is.
std::string bare_count(std::string_view cell) {
  std::string number = bare_measure(cell.substr(0, cell.find('(')));
  if (number.ends_with('+')) number.pop_back();
  return parse_count(number) ? number : with_plain_punctuation(cell);
}

/// The sides of "6x4x3", "6 x 4 x 3 high" or "6 round".
std::vector<std::string> footprint_in(std::string size, bool is_round, bool starts_with_height) {
  for (const std::string_view word : {"diameter", "dia.", "dia", "round", "across", "square", "ø", "Ø", "⌀"}) {
    const std::size_t at = size.find(word);
    is_round = is_round || at != std::string::npos;
    if (at != std::string::npos) size.erase(at, word.size());
  }
  for (const std::string_view word : {"long", "wide", "deep", "high", "tall", "each"}) {
    if (const std::size_t at = size.find(word); at != std::string::npos) size.erase(at, word.size());
  }
  std::vector<std::string> sides = sides_in(size);
  if (!parse_length(sides.front())) return {size};
  if (sides.size() == 3) sides.erase(starts_with_height ? sides.begin() : sides.end() - 1);
  if (sides.size() == 1 && is_round) sides.push_back(sides.front());
  return sides.size() <= 2 ? sides : std::vector{size};
}

class SheetLayout {
 public:
  SheetLayout(std::string_view source, const KindFinder& kinds, bool is_bare_list)
      : source_(source), kinds_(kinds), is_bare_list_(is_bare_list) {}

  Sheet read(const std::vector<TextRow>& rows, std::size_t headings) {
    const std::span<const TextRow> all(rows);
    for (std::size_t start = headings, end = 0; start < rows.size(); start = end) {
      // A sheet may hold several tables, each under headings of its own.
      for (end = start + 1; end < rows.size() && !is_more_headings(rows[end], rows[start]);) ++end;
      const std::span<const TextRow> body = all.subspan(start + 1, end - start - 1);
      SheetColumns columns(rows[start], body, source_);
      if (start == headings) {
        for (const TextRow& title : all.first(headings)) read_title(title, columns);
      }
      if (!is_bare_list_)
        pass_over(rows[start], !is_terrain(rows[start].cells.front()), "Taken for the headings of the columns");
      for (const std::string& heading : columns.remarks(rows[start])) note_unit(rows[start].line, heading);
      note_unit(rows[start].line, columns.cell(rows[start], Column::Name));
      read_table(body, columns);
    }
    if (found_.empty())
      throw FileError(
          fmt::format("{}, row {}: there are no pieces under these headings.", source_, rows[headings].line));
    return with_units();
  }

 private:
  /// A row whose bare lengths may yet be given a unit by a note under the table.
  struct Found {
    SheetRow row;
    std::optional<Inches> width_unit;
    std::optional<Inches> depth_unit;
  };

  /// What a row that stands alone says of the rows under it.
  struct Section {
    std::optional<std::string> kind;
    std::optional<Inches> unit;
    /// Its heading, where that is "Sold", "To buy" or the like.
    std::string unowned;
    /// The line of its heading or its latest piece, and how far the latest piece stood below the line before.
    std::size_t last_line = 0;
    std::size_t spacing = 0;
    /// A blank line has come after its first piece, so it may have ended.
    bool is_broken = false;
    bool is_vague = false;

    void add_line(std::size_t line) {
      is_broken = is_broken || (spacing > 0 && line - last_line > spacing);
      spacing = line - last_line;
      last_line = line;
    }
  };

  /// A cell in a row of headings may be a word such as "Shelf" or "No", but is not a name for terrain.
  [[nodiscard]] bool is_terrain(std::string_view text) const { return text.size() > 2 && kinds_.spoken_of(text); }

  /// Accounts for a row that is no piece. The player is told of it unless it `is_plain`.
  void pass_over(const TextRow& row, bool is_plain, std::string message) {
    if (is_plain) {
      sheet_.plain_lines.push_back(row.line);
    } else {
      sheet_.notes.push_back({row.line, std::move(message), whole_text(row.cells)});
    }
  }

  [[nodiscard]] bool is_more_headings(const TextRow& row, const TextRow& earlier) const {
    if (row.cells == earlier.cells) return true;
    return !has_number(row) && heading_score(row) >= kPlainHeadings &&
           std::ranges::none_of(row.cells,
                                [this](const std::string& cell) { return cell.size() > 1 && kinds_.named(cell); });
  }

  void read_title(const TextRow& row, const SheetColumns& columns) {
    if (!columns.cell(row, Column::Name).empty() && kinds_.named(columns.cell(row, Column::Kind)))
      throw FileError(fmt::format("{}, row {}: this piece stands above the headings.", source_, row.line));
    const std::string text = whole_text(row.cells);
    const bool is_plain =
        !is_terrain(text) && !has_number(row) && (sheet_.plain_lines.empty() || !units_stated_in(text).empty());
    pass_over(row, is_plain, "Left out, as it stands above the headings");
    note_unit(row.line, text);
  }

  void note_unit(std::size_t line, std::string_view sentence) {
    for (const Inches unit : units_stated_in(sentence)) stated_.emplace(unit, line);
  }

  void read_table(std::span<const TextRow> rows, SheetColumns& columns) {
    Section section;
    double counted = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const TextRow& row = rows[index];
      const std::vector<std::string> written = columns.written(row);
      const TextRow* next = index + 1 < rows.size() ? &rows[index + 1] : nullptr;
      if (written.empty() || (index == 0 && columns.take_units(row))) {
        sheet_.plain_lines.push_back(row.line);
      } else if (is_total_row(row, columns, counted)) {
        pass_over(row, !is_terrain(whole_text(written)), "Left out, as it seems to be a total");
      } else if (!is_piece(row, next, columns)) {
        read_remark(row, whole_text(written), next, section);
      } else {
        section.add_line(row.line);
        if (!section.unowned.empty() && !section.is_broken) {
          pass_over(row, false, "Left out, as it stands under " + in_quotes(section.unowned));
        } else if (is_marked_unowned(row, columns)) {
          pass_over(row, false, "Left out, as it is marked as not in the cupboard");
        } else {
          add_piece(row, columns, section);
          counted += parse_count(columns.cell(row, Column::Count)).value_or(0);
        }
      }
    }
  }

  /// "Sold: fort", "Fort (sold)", or "sold" in a column of notes. A saved collection has kinds, and keeps every name.
  static bool is_marked_unowned(const TextRow& row, const SheetColumns& columns) {
    std::vector<std::string> marks = columns.remarks(row);
    const std::string name = columns.cell(row, Column::Name);
    if (const std::size_t at = name.find_first_of(":(-");
        at != std::string::npos && columns.cell(row, Column::Kind).empty())
      marks.insert(marks.end(), {name.substr(0, at), name.substr(at)});
    return std::ranges::any_of(marks, [](const std::string& mark) { return is_row_word("unowned", mark); });
  }

  /// "Sold", "Things to buy next" or "Sold in March", but not "Lost temple".
  [[nodiscard]] bool heads_unowned(std::string_view text) const {
    const std::vector<std::string> words = words_in(text);
    const auto say_unowned = [](const std::string& one, const std::string& next) {
      return is_row_word("unowned", one + next);
    };
    return !words.empty() && !is_terrain(text) &&
           (is_row_word("unowned", words[0]) || std::ranges::adjacent_find(words, say_unowned) != words.end());
  }

  /// A unit in a section's heading is for that section. One before all pieces, or in a note, is for the whole sheet.
  void read_remark(const TextRow& row, const std::string& text, const TextRow* next, Section& section) {
    const bool is_section = !is_note(text) && next != nullptr && !found_.empty() && has_number(*next);
    const std::vector<Inches> units = units_stated_in(text);
    const std::string_view title = std::string_view(text).substr(0, text.find('('));
    if (!is_note(text))
      section = {kinds_.named(title),   std::nullopt, heads_unowned(text) ? text : "", row.line, 0, false,
                 kinds_.is_vague(title)};
    if ((is_section || (section.kind && next != nullptr)) && units.size() == 1) {
      section.unit = units.front();
    } else {
      note_unit(row.line, text);
    }
    const bool says_unit = !units.empty() && text.find_first_of("0123456789") == std::string::npos;
    const bool is_plain =
        text.ends_with(':') || is_row_word("unowned", text) || (!is_terrain(text) && (says_unit || is_title(text)));
    pass_over(row, is_plain, "Left out, as it has no count or size and seems to be a heading or a note");
  }

  [[nodiscard]] bool is_total_row(const TextRow& row, const SheetColumns& columns, double counted) const {
    const std::string name = columns.cell(row, Column::Name);
    const std::string kind = columns.cell(row, Column::Kind);
    if (name.empty() && kind.empty() && counted > 0 && parse_count(columns.cell(row, Column::Count)) == counted)
      return true;
    const std::string label = name.empty() ? columns.written(row).front() : name;
    const std::vector<std::string> words = words_in(label.substr(0, label.find('(')));
    const bool has_size =
        std::ranges::any_of(columns.sides(), [&](Column side) { return !columns.cell(row, side).empty(); });
    if (is_row_word("totals", label)) return !has_size || !kinds_.named(kind);
    return !kinds_.named(kind) && !has_size &&
           std::ranges::any_of(words, [](const std::string& word) { return is_row_word("totals", word); });
  }

  [[nodiscard]] bool is_title(std::string_view text) const {
    return found_.empty() &&
           (heading_rank("name", squeezed(text)) ||
            std::ranges::any_of(words_in(text), [](const std::string& word) { return is_row_word("titles", word); }));
  }

  static bool is_note(std::string_view text) {
    const std::vector<std::string> words = words_in(text);
    return text.starts_with("†") || text.starts_with("//") || text.find_first_of("*#([") == 0 ||
           (!words.empty() && is_row_word("notes", words.front()));
  }

  [[nodiscard]] bool has_details(const TextRow& row, const SheetColumns& columns) const {
    return parse_count(bare_count(columns.cell(row, Column::Count))) ||
           (columns.written(row).size() > 1 && kinds_.named(columns.cell(row, Column::Kind))) ||
           std::ranges::any_of(columns.sides(), [&](Column side) {
             return parse_length(sides_in(bare_measure(columns.cell(row, side))).front()).has_value();
           });
  }

  /// A row is a piece unless something shows it to be a note or a heading.
  [[nodiscard]] bool is_piece(const TextRow& row, const TextRow* next, const SheetColumns& columns) const {
    constexpr std::size_t kLongestLoneName = 5;
    const std::vector<std::string> written = columns.written(row);
    const std::string text = whole_text(written);
    // A bare list takes the year in "Sold 2023" for a count.
    if (has_details(row, columns)) return !is_bare_list_ || !heads_unowned(text);
    const std::string name =
        columns.cell(row, Column::Name).empty() ? written.front() : columns.cell(row, Column::Name);
    if (is_note(name) || heads_unowned(name) || text.ends_with(':') || words_in(name).size() > kLongestLoneName)
      return false;
    if (!is_terrain(name) && (is_title(name) || name.ends_with('.') || !units_stated_in(text).empty())) return false;
    return written.size() > 1 || (units_stated_in(name).empty() && !heads_section(name, next, columns));
  }

  /// A name alone in its row is one piece, such as "Church", or else a section, such as "Buildings".
  [[nodiscard]] bool heads_section(std::string_view name, const TextRow* next, const SheetColumns& columns) const {
    if (next == nullptr || (!columns.has(Column::Count) && !columns.has(Column::Kind) && columns.sides().empty()))
      return false;
    const std::vector<std::string> words = words_in(name);
    const std::string_view head = name.substr(0, lower_case(name).find(" and "));
    const std::optional<std::string> kind = kinds_.spoken_of(head);
    if (is_row_word("sections", head) || (!words.empty() && words.back() == "etc") ||
        (!kind && !words.empty() && (is_row_word("unmeasured", head) || heading_rank("other", words.front()))))
      return true;
    if (!squeezed(head).ends_with('s')) return false;
    const std::optional<std::string> below = kinds_.spoken_of(columns.cell(*next, Column::Name));
    return are_alike(kind, below) || (has_details(*next, columns) && (!kind || !below || columns.has(Column::Kind)));
  }

  [[nodiscard]] bool is_building(const std::string& kind) const {
    return kinds_.usual_type(kind) != nullptr && kinds_.usual_type(kind)->building;
  }

  [[nodiscard]] bool are_alike(const std::optional<std::string>& one, const std::optional<std::string>& other) const {
    return one && other && (one == other || (is_building(*one) && is_building(*other)));
  }

  /// A wood under "Rough" is rough. But a church under "Buildings" is still a church, and a bridge under "Rivers" a
  /// bridge.
  [[nodiscard]] bool takes_sections_kind(std::string_view name, const Section& section) const {
    const std::optional<std::string> own = kinds_.spoken_of(name);
    if (!section.kind || !own) return section.kind.has_value();
    return !section.is_broken && !section.is_vague && own != section.kind && !is_building(*section.kind) &&
           kinds_.usual_type(*own) != nullptr && kinds_.usual_type(*section.kind) != nullptr;
  }

  /// Under a heading such as Class, "Rough" says less than "Forest" does, in a rule set that has woods and no rough.
  [[nodiscard]] bool yields_to_name(const SheetRow& row, const SheetColumns& columns) const {
    const auto is_in_rules = [this](std::string_view text) {
      return kinds_.rules().find_kind(kinds_.spoken_of(text).value_or("")) != nullptr;
    };
    return squeezed(columns.heading(Column::Kind)) != "kind" && is_row_word("sections", row.kind) &&
           !is_in_rules(row.kind) && is_in_rules(row.name);
  }

  void add_piece(const TextRow& written, const SheetColumns& columns, const Section& section) {
    if (found_.size() >= limits::kPieces + limits::kRoutes)
      throw FileError(fmt::format("{}, row {}: the limit is {} rows.", source_, written.line, limits::kPieces));
    Found& found = found_.emplace_back();
    SheetRow& row = found.row;
    row.line = written.line;
    row.is_shifted = columns.is_shifted(written);
    row.name = columns.cell(written, Column::Name);
    // A spreadsheet marks text that starts like a formula in this way.
    if (row.name.starts_with('\'') && starts_like_formula(row.name)) row.name.erase(0, 1);
    row.kind = columns.cell(written, Column::Kind);
    if (yields_to_name(row, columns)) row.kind.clear();
    row.card = columns.cell(written, Column::Card);
    row.picture = columns.cell(written, Column::Picture);
    row.count = bare_count(columns.cell(written, Column::Count));
    if (const std::string count = with_plain_punctuation(columns.cell(written, Column::Count));
        lower_case(count) != lower_case(row.count))
      sheet_.notes.push_back({row.line, "Counted by the plain number alone", row.name + ", " + count});
    if (row.kind.empty() && takes_sections_kind(row.name, section)) {
      row.kind = kind_words(section.kind.value_or(""));
      sheet_.notes.push_back(
          {row.line, fmt::format("Counted as {}, going by the heading above", lower_case(row.kind)), row.name});
    }
    // With no headings to say so, what follows a name may as well be more pieces as a remark.
    if (is_bare_list_ && !columns.remarks(written).empty())
      sheet_.notes.push_back({row.line, "Passed over as a remark", whole_text(columns.remarks(written))});
    if (is_bare_list_ &&
        std::ranges::any_of(split(row.name, ' '), [](std::string_view word) { return parse_number(word).has_value(); }))
      sheet_.notes.push_back({row.line, "Taken for one name, so its number is not a count", row.name});
    if (is_bare_list_ && row.count.empty() && !columns.cell(written, Column::Kind).empty())
      sheet_.notes.push_back({row.line, "Taken for the kind of the piece before it", row.kind});
    add_sides(found, written, columns, section);
  }

  static void add_sides(Found& found, const TextRow& written, const SheetColumns& columns, const Section& section) {
    const std::vector<Inches> remarked = units_stated_in(whole_text(columns.remarks(written)));
    const std::optional<Inches> own_unit = remarked.size() == 1 ? remarked.front() : section.unit;
    const std::string named_unit = columns.cell(written, Column::Unit);
    std::vector<std::string> sides;
    std::vector<std::optional<Inches>> units;
    for (const Column column : columns.sides()) {
      const std::string text = bare_measure(columns.cell(written, column));
      if (text.empty()) continue;
      for (std::string& side : footprint_in(text, column == Column::Diameter, columns.starts_with_height(column))) {
        if (!named_unit.empty() && !unit_at_end_of(side)) side += " " + named_unit;
        sides.push_back(std::move(side));
        units.push_back(own_unit ? own_unit : columns.unit_of(column));
      }
    }
    sides.resize(std::max<std::size_t>(sides.size(), 2));
    units.resize(sides.size());
    found.row.width = sides[0];
    for (std::size_t index = 1; index < sides.size(); ++index)
      found.row.depth += (index > 1 ? " x " : "") + sides[index];
    found.width_unit = units[0];
    found.depth_unit = units[1];
  }

  /// Settles the sheet's unit, and writes out that of each length that is in another.
  Sheet with_units() {
    const auto is_bare = [](const std::string& length) { return parse_length(length) && !unit_at_end_of(length); };
    const bool needs_unit =
        std::ranges::any_of(found_, [&](const Found& each) { return is_bare(each.row.width) && !each.width_unit; });
    if (needs_unit && stated_.size() > 1) {
      const auto [one, other] = std::pair{*stated_.begin(), *stated_.rbegin()};
      throw FileError(
          fmt::format("{}: row {} gives the unit as {}, and row {} as {}. Put the unit in the sizes' headings.",
                      source_, one.second, unit_sign(one.first), other.second, unit_sign(other.first)));
    }
    const std::optional<Inches> stated = stated_.size() == 1 ? std::optional(stated_.begin()->first) : std::nullopt;
    const auto headed = std::ranges::find_if(found_, [](const Found& each) { return each.width_unit.has_value(); });
    sheet_.unit = needs_unit || headed == found_.end() ? stated : headed->width_unit;
    for (Found& each : found_) {
      SheetRow& row = each.row;
      const auto spell_out = [&](std::string& length, std::optional<Inches> unit, std::optional<Inches> beside) {
        const Inches meant = unit.value_or(stated.value_or(beside.value_or(1)));
        if (is_bare(length) && meant != sheet_.unit.value_or(1)) length.append(" ").append(unit_sign(meant));
      };
      const std::optional<Inches> width_states = unit_at_end_of(row.width);
      spell_out(row.width, each.width_unit, unit_at_end_of(row.depth));
      spell_out(row.depth, each.depth_unit, width_states);
      sheet_.rows.push_back(std::move(row));
    }
    return std::move(sheet_);
  }

  std::string_view source_;
  const KindFinder& kinds_;
  bool is_bare_list_;
  std::vector<Found> found_;
  /// The units that titles and notes state, each with its line.
  std::map<Inches, std::size_t> stated_;
  Sheet sheet_;
};

/// Names each line that no row began on, so that none is lost in silence. A stray quote mark swallows such lines.
void note_swallowed_lines(Sheet& sheet, std::string_view text) {
  std::set<std::size_t> accounted(sheet.plain_lines.begin(), sheet.plain_lines.end());
  for (const SheetRow& row : sheet.rows) accounted.insert(row.line);
  for (const SheetNote& note : sheet.notes) accounted.insert(note.line);
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    if (accounted.contains(++number) || line.find_first_not_of("-=_+*:,;|\"\t ") == std::string_view::npos) continue;
    if (is_ruling({number, {std::string(trimmed(line))}})) {
      sheet.plain_lines.push_back(number);
    } else {
      sheet.notes.push_back(
          {number, "Left out, as it lies within a quote mark that opens on a line above", plain_cell(line)});
    }
  }
}

}  // namespace

Sheet read_sheet(std::string_view written, std::string_view source, const RuleTables& rules) {
  if (written.size() > limits::kTextBytes) refuse_as_too_large(source);
  const std::optional<std::string> whole = plain_text(written);
  if (!whole) throw FileError(fmt::format("{}: this is not text. Save the sheet as CSV.", source));
  const std::string_view text = written_part(*whole, source);
  const KindFinder kinds(rules);
  std::vector<TextRow> rows;
  std::pair<std::size_t, int> headings{0, 0};
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    if (text.find(delimiter) == std::string_view::npos) continue;
    std::vector<TextRow> parted = tidied(delimited_rows(text, delimiter));
    if (const std::pair<std::size_t, int> likeliest = likeliest_headings(parted, kinds);
        likeliest.second > headings.second) {
      headings = likeliest;
      rows = std::move(parted);
    }
  }
  const bool is_bare_list = rows.empty();
  if (is_bare_list) rows = tidied(bare_list_rows(text, kinds));
  if (rows.empty()) {
    throw FileError(fmt::format(
        "{}: there is no list of terrain here. Give a name in English and a count on each line, or the headings Name, "
        "Kind, Count, Width and Depth.",
        source));
  }
  Sheet sheet = SheetLayout(source, kinds, is_bare_list).read(rows, headings.first);
  note_swallowed_lines(sheet, text);
  return sheet;
}

}  // namespace terrain
