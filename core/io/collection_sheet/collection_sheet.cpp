#include "core/io/collection_sheet/collection_sheet.h"

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/reports/reports.h"
#include "core/rules/catalogue.h"
#include "core/rules/lengths.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

/// Leaves room in a piece's id for the number that tells namesakes apart.
constexpr std::size_t kLongestRowName = limits::kNameLength - 10;
constexpr Inches kUsualRoutePiece = 12;
constexpr Inches kUsualRouteWidth = 3;

/// The other side of a piece whose length alone is given. A wall or a fence has its usual thickness, and anything else
/// its usual proportions.
Inches usual_depth(const CollectionRow& piece, const KindFinder& kinds) {
  constexpr double kSlender = 5;
  constexpr Inches kUsualWall = 0.6;
  const PieceType* usual = kinds.usual_type(piece.kind);
  for (const PieceType* type : {usual, kinds.usual_type(kinds.spoken_of(piece.name).value_or(""))}) {
    if (type != nullptr && type->width > kSlender * type->depth) return std::min(type->depth, piece.width);
    // The usual piece may be two walls that meet at a corner, and one length is a single wall.
    if (type != nullptr && type->shape == Shape::Corner) return std::min(kUsualWall, piece.width);
  }
  const double share =
      usual != nullptr ? std::min(usual->width, usual->depth) / std::max(usual->width, usual->depth) : 0.5;
  return std::max(kSmallestPiece, rounded(piece.width * share));
}

/// For a side that is past a limit, in a sheet of this unit.
std::string fault_of_side(Inches side, Inches unit) {
  const Unit shown = shown_unit_for(unit);
  return fmt::format("a side of {} is not from {} to the limit of {}. {}", shown.exact_text(side),
                     shown.exact_text(kSmallestPiece), shown.exact_text(kLargestPiece),
                     unit == 1 ? "Is its unit missing?" : "Leave out a mat or a cloth");
}

/// Gives the piece its width and depth. Returns the fault, if there is one.
std::string read_sides(const SheetRow& row, Inches unit, const KindFinder& kinds, RowReading& reading) {
  CollectionRow& piece = reading.piece;
  std::vector<Inches> sides;
  for (const std::string& cell : {row.width, row.depth}) {
    if (trimmed(cell).empty()) continue;
    for (const std::string& text : sides_in(cell)) {
      const std::optional<Inches> length = parse_length(text, unit);
      if (!length) return in_quotes(cell) + " is not a length, such as 6, 4 1/2 or 10 cm";
      sides.push_back(*length);
    }
  }
  if (sides.size() > 2) return "it has more sides than a width and a depth";
  if (sides.empty())
    reading.guesses.emplace_back(piece.is_section() ? "No size is given, so each section is 12″ (30 cm) long"
                                                    : "No size is given, so the usual one is used");
  if (sides.size() == 1 && !piece.is_section())
    reading.guesses.emplace_back("Only one side is given, so the other is guessed");
  if (piece.is_section()) {
    piece.width = sides.empty() ? kUsualRoutePiece : std::ranges::max(sides);
    piece.depth = std::clamp(sides.size() > 1 ? std::ranges::min(sides) : std::min(piece.width, kUsualRouteWidth),
                             kSmallestPiece, kLargestPiece);
    return "";
  }
  for (const Inches side : sides) {
    if (side < kSmallestPiece || side > kLargestPiece) return fault_of_side(side, unit);
  }
  if (sides.empty()) return "";
  piece.width = sides.front();
  piece.depth = sides.size() > 1 ? sides.back() : usual_depth(piece, kinds);
  return "";
}

/// A height is no fault, whatever it says, as a sheet may give it in storeys or in words.
void read_height(const SheetRow& row, Inches unit, RowReading& reading) {
  if (trimmed(row.height).empty() || reading.piece.is_section()) return;
  const std::optional<Inches> height = parse_length(row.height, unit);
  if (height && *height <= kLargestPiece) {
    reading.piece.height = height;
  } else {
    reading.guesses.push_back(fmt::format("The height is not a length from 0 to {}, so the usual one is used",
                                          shown_unit_for(unit).exact_text(kLargestPiece)));
  }
}

/// The name decides where the kind is blank, unknown or vague. Returns the fault, if there is one.
std::string read_row_kind(const SheetRow& row, const KindFinder& kinds, RowReading& reading) {
  CollectionRow& piece = reading.piece;
  const std::optional<std::string> stated = kinds.spoken_of(row.kind);
  const std::optional<std::string> by_name = kinds.spoken_of(piece.name);
  const bool goes_by_name = !stated || (by_name && kinds.is_vague(row.kind));
  const bool is_blank = trimmed(row.kind).find_first_not_of("-?") == std::string_view::npos;
  if (!stated && !by_name && !is_blank) return in_quotes(row.kind) + " is not a kind of terrain";
  piece.kind = (goes_by_name ? by_name : stated).value_or(std::string(kScatter));
  const std::string words = lower_case(kind_words(piece.kind));
  if (!stated && !by_name) {
    reading.guesses.emplace_back("Counted as scatter until it is given a kind, as the name does not say what it is");
  } else if (!goes_by_name && !kinds.named(row.kind)) {
    reading.guesses.push_back(fmt::format("Counted as {}, going by {}", words, in_quotes(row.kind)));
  } else if (goes_by_name && !(kinds.named(piece.name) && squeezed(piece.name).starts_with(squeezed(piece.kind)) &&
                               (is_blank || stated))) {
    reading.guesses.push_back(fmt::format("Counted as {}, going by the name", words));
  }
  return "";
}

std::string read_piece(const SheetRow& row, Inches unit, const KindFinder& kinds, RowReading& reading) {
  CollectionRow& piece = reading.piece;
  if (row.is_shifted)
    return "it has more cells than there are headings. Put a name or a number with a comma in it in quotes";
  piece.name = trimmed(trimmed(row.name).empty() ? row.kind : row.name);
  if (piece.name.empty() || character_count(piece.name) > kLongestRowName)
    return fmt::format("a piece needs a name, of up to {} characters", kLongestRowName);
  if (std::string fault = read_row_kind(row, kinds, reading); !fault.empty()) return fault;
  if (trimmed(row.count).empty()) reading.guesses.emplace_back("No count is given, so there is one");
  const std::optional<double> count = trimmed(row.count).empty() ? 1 : parse_count(trimmed(row.count));
  if (!count || *count > kMostInRow)
    return fmt::format("{} is not a count. Give a whole number from 0 to {}", in_quotes(row.count), kMostInRow);
  piece.count = static_cast<int>(*count);
  piece.card = card_called(row.card);
  if (!piece.card && !squeezed(row.card).empty())
    return in_quotes(row.card) + " is not a playing card, such as QD or five of hearts";
  if (const PieceType* picture = picture_named(row.picture)) {
    piece.picture = picture->id;
  } else if (!squeezed(row.picture).empty()) {
    const std::string advice =
        did_you_mean(row.picture, mapped(mapped(built_in_catalogue(), &PieceType::name), lower_case));
    return in_quotes(row.picture) + " is not a picture" + (advice.empty() ? "" : "." + advice);
  }
  std::string fault = read_sides(row, unit, kinds, reading);
  // Any note on the height is the last, where the window finds it.
  read_height(row, unit, reading);
  return fault;
}

/// Adds the row. A road or a river that is longer than any section is a length to cut from. Returns the fault, if there
/// is one.
std::string add_to(Collection& collection, const CollectionRow& piece) {
  if (piece.is_section() && collection.length_of(piece.kind) + (piece.width * piece.count) > kMostRoute)
    return fmt::format("the limit is {:g}″ of {}", kMostRoute, piece.kind);
  if (piece.is_section() && (piece.width > kLargestPiece || piece.width < kSmallestPiece)) {
    collection.routes[piece.kind] = rounded(collection.routes[piece.kind] + (piece.width * piece.count));
    return "";
  }
  if (const CollectionRow* other = find_in(collection.pieces, piece.card, &CollectionRow::card);
      piece.card && other != nullptr)
    return fmt::format("{} is already the card of {}", piece.card->name(), in_quotes(other->name));
  collection.pieces.push_back(piece);
  return collection.pieces.size() == limits::kPieces + 1 ? fmt::format("the limit is {} rows", limits::kPieces) : "";
}

std::string picture_text(const CollectionRow& piece) {
  const PieceType* picture = picture_named(piece.picture.value_or(""));
  return picture != nullptr ? picture_words(*picture) : "";
}

/// The notes with the same message together, in the order in which the messages first come.
std::vector<std::vector<SheetNote>> by_message(const std::vector<SheetNote>& notes) {
  std::vector<std::vector<SheetNote>> groups;
  std::map<std::string_view, std::size_t> places;
  for (const SheetNote& note : notes) {
    const std::size_t place = places.emplace(note.message, places.size()).first->second;
    groups.resize(places.size());
    groups[place].push_back(note);
  }
  return groups;
}

/// "rows 5 and 8: …", for rows with the same fault.
std::string fault_clause(const std::vector<SheetNote>& alike) {
  const std::string lines =
      listed(mapped(alike, [](const SheetNote& note) { return std::to_string(note.line); }), "and");
  return fmt::format("{} {}: {}", alike.size() > 1 ? "rows" : "row", lines, alike.front().message);
}

std::string note_sentence(const std::vector<SheetNote>& alike) {
  const auto place = [](const SheetNote& note) { return fmt::format("row {} {}", note.line, in_quotes(note.text)); };
  return fmt::format("{}: {}.", alike.front().message, joined_text(mapped(alike, place), ", "));
}

}  // namespace

RowReading read_row(const SheetRow& row, Inches unit, const KindFinder& kinds) {
  RowReading reading;
  reading.fault = read_piece(row, unit, kinds, reading);
  return reading;
}

Collection collection_of(const Sheet& sheet, std::string_view source, const RuleTables& rules) {
  const KindFinder kinds(rules);
  Collection collection;
  std::vector<SheetNote> faults;
  bool lacks_kind = false;
  for (const SheetRow& row : sheet.rows) {
    RowReading reading = read_row(row, sheet.unit.value_or(1), kinds);
    if (reading.fault.empty()) reading.fault = add_to(collection, reading.piece);
    if (!reading.fault.empty()) faults.push_back({row.line, reading.fault, ""});
    lacks_kind = lacks_kind || (!reading.piece.name.empty() && reading.piece.kind.empty());
  }
  if (faults.empty()) return collection;
  std::string text = joined_text(mapped(by_message(faults), fault_clause), "; ");
  if (!text.ends_with('?')) text += '.';
  if (lacks_kind)
    text += fmt::format(" A kind is an everyday word such as wood or hedge, or road, river, {}.",
                        listed(mapped(rules.kinds, &TerrainKind::id), "or"));
  throw FileError(fmt::format("{}, {}", source, text));
}

std::vector<std::string> notes_on(const Sheet& sheet, const RuleTables& rules) {
  // A side of more than this is as likely to be in centimetres.
  constexpr Inches kLongestUsualSide = 12;
  const KindFinder kinds(rules);
  std::vector<SheetNote> notes = sheet.notes;
  for (const SheetRow& row : sheet.rows) {
    const RowReading reading = read_row(row, sheet.unit.value_or(1), kinds);
    if (!reading.fault.empty()) continue;
    for (const std::string& guess : reading.guesses) notes.push_back({row.line, guess, reading.piece.name});
    if (!sheet.unit && !unit_at_end_of(row.width) &&
        std::max(reading.piece.width, reading.piece.depth) > kLongestUsualSide)
      notes.push_back({row.line, "No unit is given, so the size is taken as inches", reading.piece.name});
  }
  return mapped(by_message(notes), note_sentence);
}

std::string kind_words(std::string_view kind) { return with_replaced(capitalised(kind), {"-"}, " "); }

Sheet sheet_of(const Collection& collection, const Unit& unit) {
  const auto side = [&unit](Inches length) {
    // A second decimal is given only where the first would read back as another size.
    const bool is_exact = rounded(unit.exact(length) / unit.per_inch) == length;
    return length > 0 ? fmt::format("{:.8g}", is_exact ? unit.exact(length) : rounded(length * unit.per_inch)) : "";
  };
  Sheet sheet;
  sheet.unit = 1 / unit.per_inch;
  for (const CollectionRow& piece : collection.pieces) {
    const std::string height = piece.height == 0 ? "0" : side(piece.height.value_or(0));
    sheet.rows.push_back({sheet.rows.size() + 1, piece.name, kind_words(piece.kind), std::to_string(piece.count),
                          side(piece.width), side(piece.depth), height, false, piece.card ? piece.card->name() : "",
                          picture_text(piece)});
  }
  for (const auto& [kind, length] : collection.routes)
    sheet.rows.push_back({sheet.rows.size() + 1, kind_words(kind), kind_words(kind), "1",
                          length > 0 ? side(length) : "0", "", "", false, "", ""});
  return sheet;
}

std::string collection_csv(const Collection& collection) {
  const bool has_cards = collection.has_cards();
  const bool has_pictures = collection.has_pictures();
  const bool has_heights =
      std::ranges::any_of(collection.pieces, [](const CollectionRow& piece) { return piece.height.has_value(); });
  std::string text = fmt::format("Name,Kind,Count,Width,Depth{}{}{}\r\n", has_heights ? ",Height" : "",
                                 has_cards ? ",Card" : "", has_pictures ? ",Picture" : "");
  for (const CollectionRow& piece : collection.pieces) {
    std::string size = piece.width > 0 ? fmt::format("{:g},{:g}", piece.width, piece.depth) : ",";
    if (has_heights) size += piece.height ? fmt::format(",{:g}", *piece.height) : ",";
    text += fmt::format("{},{},{},{}{}{}{}{}\r\n", csv_text(piece.name), piece.kind, piece.count, size,
                        has_cards ? "," : "", piece.card ? piece.card->code() : "", has_pictures ? "," : "",
                        picture_text(piece));
  }
  for (const auto& [kind, length] : collection.routes)
    text += fmt::format("{},{},1,{:.2f},\r\n", capitalised(kind), kind, length);
  return text;
}

RuleTables with_further_kinds(RuleTables rules, const std::vector<std::string>& ids) {
  const RuleTables known = rules;
  const KindFinder kinds(known);
  for (const std::string& id : ids) {
    if (kinds.named(id) == id || rules.find_kind(id) != nullptr) continue;
    TerrainKind& kind = rules.kinds.emplace_back(known.kinds.front());
    kind.id = kind.name = kind.code = id;
    kind.aliases.clear();
  }
  return rules;
}

Collection read_saved_collection(std::string_view csv, const RuleTables& rules) {
  const Sheet sheet = read_sheet(csv, "", rules);
  return collection_of(sheet, "", with_further_kinds(rules, mapped(sheet.rows, &SheetRow::kind)));
}

}  // namespace terrain
