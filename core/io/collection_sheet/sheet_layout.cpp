#include "core/io/collection_sheet/sheet_layout.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/collection_sheet/sheet_columns.h"
#include "core/io/collection_sheet/sheet_rows.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

std::string whole_text(const std::vector<std::string>& cells) { return joined_text(cells, ", "); }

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
      if (start == headings) read_titles(all.first(headings), columns);
      if (is_bare_list_ ? start > headings : is_terrain(rows[start].cells.front()))
        pass_over(rows[start], "Taken for the headings of the columns");
      for (const std::string& heading : columns.remarks(rows[start])) note_unit(rows[start].line, heading);
      note_unit(rows[start].line, columns.cell(rows[start], Column::Name));
      read_table(body, columns);
    }
    if (sheet_.rows.empty())
      throw FileError(
          fmt::format("{}, row {}: there are no pieces under these headings.", source_, rows[headings].line));
    return with_units();
  }

 private:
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

  /// Tells the player of a row that is no piece.
  void pass_over(const TextRow& row, std::string message) {
    sheet_.notes.push_back({row.line, std::move(message), whole_text(row.cells)});
  }

  [[nodiscard]] bool is_more_headings(const TextRow& row, const TextRow& earlier) const {
    if (row.cells == earlier.cells) return true;
    return !has_number(row) && heading_score(row) >= kPlainHeadings &&
           std::ranges::none_of(row.cells,
                                [this](const std::string& cell) { return cell.size() > 1 && kinds_.named(cell); });
  }

  /// One title is plainly that, and so is any other that gives a unit.
  void read_titles(std::span<const TextRow> rows, const SheetColumns& columns) {
    bool has_title = false;
    for (const TextRow& row : rows) {
      if (!columns.cell(row, Column::Name).empty() && kinds_.named(columns.cell(row, Column::Kind)))
        throw FileError(fmt::format("{}, row {}: this piece stands above the headings.", source_, row.line));
      const std::string text = whole_text(row.cells);
      const bool is_plain = !is_terrain(text) && !has_number(row) && (!has_title || !units_stated_in(text).empty());
      if (!is_plain) pass_over(row, "Left out, as it stands above the headings");
      has_title = has_title || is_plain;
      note_unit(row.line, text);
    }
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
      if (written.empty() || (index == 0 && columns.take_units(row))) continue;
      if (is_total_row(row, columns, counted)) {
        if (is_terrain(whole_text(written))) pass_over(row, "Left out, as it seems to be a total");
      } else if (!is_piece(row, next, columns)) {
        read_remark(row, whole_text(written), next, section);
      } else {
        section.add_line(row.line);
        if (!section.unowned.empty() && !section.is_broken) {
          pass_over(row, "Left out, as it stands under " + in_quotes(section.unowned));
        } else if (is_marked_unowned(row, columns)) {
          pass_over(row, "Left out, as it is marked as not in the collection");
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
    const bool is_section = !is_note(text) && next != nullptr && !sheet_.rows.empty() && has_number(*next);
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
    const bool says_unit = !units.empty() && text.find_first_of(kDigits) == std::string::npos;
    const bool is_plain =
        text.ends_with(':') || is_row_word("unowned", text) || (!is_terrain(text) && (says_unit || is_title(text)));
    if (!is_plain) pass_over(row, "Left out, as it has no count or size and seems to be a heading or a note");
  }

  [[nodiscard]] bool is_total_row(const TextRow& row, const SheetColumns& columns, double counted) const {
    const std::string name = columns.cell(row, Column::Name);
    const std::string kind = columns.cell(row, Column::Kind);
    if (name.empty() && kind.empty() && counted > 0 && parse_count(columns.cell(row, Column::Count)) == counted)
      return true;
    const std::string label = columns.label(row);
    const bool has_size =
        std::ranges::any_of(columns.sides(), [&](Column side) { return !columns.cell(row, side).empty(); });
    if (is_row_word("totals", label)) return !has_size || !kinds_.named(kind);
    return !kinds_.named(kind) && !has_size && has_row_word("totals", label.substr(0, label.find('(')));
  }

  [[nodiscard]] bool is_title(std::string_view text) const {
    return sheet_.rows.empty() && (heading_rank("name", squeezed(text)) || has_row_word("titles", text));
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
    const std::string name = columns.label(row);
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
    if (sheet_.rows.size() >= limits::kPieces + limits::kRoutes)
      throw FileError(fmt::format("{}, row {}: the limit is {} rows.", source_, written.line, limits::kPieces));
    SheetRow& row = sheet_.rows.emplace_back();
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
    sizes_.push_back(columns.size_in(written, section.unit));
  }

  /// Settles the sheet's unit, and writes out that of each length that is in another.
  Sheet with_units() {
    const auto is_bare = [](const std::string& length) { return parse_length(length) && !unit_at_end_of(length); };
    const bool needs_unit = std::ranges::any_of(
        sizes_, [&](const WrittenSize& size) { return is_bare(size.width.text) && !size.width.unit; });
    if (needs_unit && stated_.size() > 1) {
      const auto [one, other] = std::pair{*stated_.begin(), *stated_.rbegin()};
      throw FileError(
          fmt::format("{}: row {} gives the unit as {}, and row {} as {}. Put the unit in the sizes' headings.",
                      source_, one.second, unit_sign(one.first), other.second, unit_sign(other.first)));
    }
    const std::optional<Inches> stated = stated_.size() == 1 ? std::optional(stated_.begin()->first) : std::nullopt;
    const WrittenSize* headed = find_where(sizes_, [](const WrittenSize& size) { return size.width.unit.has_value(); });
    sheet_.unit = needs_unit || headed == nullptr ? stated : headed->width.unit;
    const auto spelt_out = [&](const WrittenSide& side, const WrittenSide& other) {
      const Inches meant = side.unit.value_or(stated.value_or(unit_at_end_of(other.text).value_or(1)));
      const bool is_in_other_unit = is_bare(side.text) && meant != sheet_.unit.value_or(1);
      return is_in_other_unit ? fmt::format("{} {}", side.text, unit_sign(meant)) : side.text;
    };
    for (const std::size_t row : indices_of(sizes_)) {
      sheet_.rows[row].width = spelt_out(sizes_[row].width, sizes_[row].depth);
      sheet_.rows[row].depth = spelt_out(sizes_[row].depth, sizes_[row].width);
      sheet_.rows[row].height = spelt_out(sizes_[row].height, sizes_[row].width);
    }
    return std::move(sheet_);
  }

  std::string_view source_;
  const KindFinder& kinds_;
  bool is_bare_list_;
  /// One for each of the sheet's rows. A note under the table may yet give them a unit.
  std::vector<WrittenSize> sizes_;
  /// The units that titles and notes state, each with its line.
  std::map<Inches, std::size_t> stated_;
  Sheet sheet_;
};

}  // namespace

Sheet read_sheet(std::string_view written, std::string_view source, const RuleTables& rules) {
  const KindFinder kinds(rules);
  const SheetCells cells = sheet_cells(written, source, kinds);
  Sheet sheet = SheetLayout(source, kinds, cells.is_bare_list).read(cells.rows, cells.headings);
  sheet.notes.insert(sheet.notes.end(), cells.notes.begin(), cells.notes.end());
  return sheet;
}

}  // namespace terrain
