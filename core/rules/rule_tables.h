#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/piece.h"
#include "core/geometry/point.h"
#include "core/rules/card.h"
#include "core/rules/collection.h"
#include "core/rules/dice.h"
#include "core/rules/habit.h"
#include "core/rules/where.h"

namespace terrain {

enum class Shape : std::uint8_t { Blob, Box, Corner, Hull };

/// A thing's name as it follows a number: "patch of tall grass" and "patches of tall grass".
struct Noun {
  std::string singular;
  /// It is empty for a name that a player has typed, which is not ours to inflect.
  std::string plural;

  /// "2 churches", or with no plural "2 × bog".
  [[nodiscard]] std::string counted(std::size_t count) const;
};

/// What a piece of a collection can serve for, beside what its kind says. resources/pieces.toml explains each.
enum class Role : std::uint8_t { None, House, Hall, Settlement, Dock, Boat, Barrier };

/// One piece of the catalogue, such as ledges.
struct PieceType {
  std::string id;
  std::string name;
  /// As it reads in a sentence: "a house", "stone walls".
  std::string phrase;
  Noun noun;
  Shape shape = Shape::Blob;
  Inches width = 0;
  Inches depth = 0;
  /// `man-made` or `natural`.
  std::string origin;
  /// It has an entrance, and never shrinks.
  bool building = false;
  bool needs_river = false;
  bool suits_hill = true;
  /// It reaches into free ground beside its square before it shrinks.
  bool spills = false;
  /// A road may run through it, along either of its middle lines.
  bool takes_road = false;
  /// It is taller than a model, and is not seen through.
  bool blocks_sight = false;
  Traits traits;
  /// `hard`, `soft` or empty, where a rule set counts them.
  std::string cover;
  /// The only grounds that it belongs on, if it does not suit all.
  std::vector<std::string> grounds;
  /// For a piece of the players' own: how many there are, and which piece of the catalogue it is drawn as. It keeps its
  /// size.
  std::optional<int> in_collection;
  std::string art;
  std::optional<Card> card = std::nullopt;
  Habit habit;
  Needs needs = Needs::Land;
  Role role = Role::None;
  std::optional<Parts> parts = std::nullopt;

  /// The id of the piece of the catalogue that it is drawn as.
  [[nodiscard]] const std::string& picture() const { return art.empty() ? id : art; }
  [[nodiscard]] bool suits(std::string_view ground) const;
  /// Takes this size, with its longer side where its longer side was.
  void resize(Point size);
  /// A building or a piece of a collection, whose size the program never changes.
  [[nodiscard]] bool is_rigid() const { return building || in_collection; }
  /// Area terrain, whose outline follows the ground that is free.
  [[nodiscard]] bool is_moulded() const { return shape == Shape::Blob && habit.fill > 0 && !in_collection; }
  /// A low piece that is made to block sight grows.
  void set_blocks_sight(bool blocks) {
    blocks_sight = blocks;
    if (blocks && traits.height <= kEyeHeight) traits.height = kScreenHeight;
  }
  /// It then blocks sight if it is taller than a model.
  void set_height(Inches height) {
    traits.height = height;
    blocks_sight = height > kEyeHeight;
  }
};

inline constexpr int kLargestKindValue = 5;

/// What counts in play, such as hard cover.
struct TerrainKind {
  std::string id;
  std::string name;
  std::string code;
  /// Other spellings that a typed grid may use.
  std::vector<std::string> aliases;
  int value = 0;
  /// That of its first piece, which a piece from elsewhere gives too.
  std::string cover;
  /// Other pieces in its square stand on it.
  bool hill = false;
  bool is_suggested = true;
  /// Suggested only when no other kind of its value is left.
  bool last_resort = false;
  /// It lies anywhere, and never fills a square.
  bool loose = false;
  std::vector<std::string> types;
  /// The program proposes only the first so many of them. Players may pick any.
  std::size_t proposed = 0;
  /// With none, each piece has the size that the catalogue gives.
  std::vector<Point> sizes;
  /// For a generator's kind: how it is drawn in the line style, and the kinds of a collection's rows that serve for it.
  std::optional<Marking> marking;
  std::vector<std::string> served_by;
};

struct CrossingKind {
  std::string id;
  std::string name;
  std::string kind_name;
  Noun noun;
  /// The kind of row of a collection that supplies it: `kBridge` or `kFord`.
  std::string supply;
  /// Pieces keep off the bank at each of its ends.
  bool has_landings = true;
};

struct TableRow {
  int lowest = 0;
  int highest = 0;
  std::string result;
  std::string label;
  /// It calls for the same roll again.
  bool repeats = false;

  [[nodiscard]] bool has(int roll) const { return roll >= lowest && roll <= highest; }
};

struct RollTable {
  Dice dice;
  std::vector<TableRow> rows;

  [[nodiscard]] const TableRow& row_for(int roll) const;
};

/// The cards of a deck that mean the same thing.
struct CardGroup {
  std::string name;
  /// A roll table, a collection's type, or a word for what the cards mean.
  std::string result;
  std::string label;
  std::vector<Card> cards;
  /// What players type for it, when they turn their own cards.
  std::string key;
  /// One of its cards, which stands for it even when house rules leave it none.
  Card spare;
};

struct Deck {
  std::vector<CardGroup> groups;

  [[nodiscard]] std::vector<Card> cards() const;
  /// Null for a card that is not in the deck.
  [[nodiscard]] const CardGroup* group_of(Card card) const;
};

inline constexpr const char* kMainDeck = "";

/// A square card that shows one feature, with its place measured from the middle of the card.
struct FeatureCard {
  std::string id;
  /// A kind's id, `stream` or `open`.
  std::string feature;
  /// `small`, `medium`, `large` or empty.
  std::string size;
  Inches width = 0;
  Point place;
  Degrees turn = 0;
  /// It is in the deck only if the players add it.
  bool extra = false;

  /// The open cards are all alike, and share one name.
  [[nodiscard]] const std::string& key() const { return feature == "open" ? feature : id; }
  /// "Medium wood 2".
  [[nodiscard]] std::string name() const;
};

/// The data of a rule set. The lookups that return a reference throw std::out_of_range for an unknown id.
struct RuleTables {
  std::vector<TerrainKind> kinds;
  std::vector<PieceType> types;
  std::vector<CrossingKind> crossings;
  std::map<std::string, RollTable, std::less<>> roll_tables;
  /// A generator may have several, each under its name. Any other rule set has one at most, under `kMainDeck`.
  std::map<std::string, Deck, std::less<>> decks;
  std::vector<FeatureCard> feature_cards;
  /// What a generator asks of every piece, which a suggested one keeps to as well.
  Where usual_where;
  /// Only what the collection holds may be used.
  bool has_collection = false;
  Shared<Collection> collection;
  /// The largest allowed gap, where a rule file or house rules give one.
  std::optional<int> max_gap;

  [[nodiscard]] const TerrainKind* find_kind(std::string_view id) const;
  [[nodiscard]] const PieceType* find_type(std::string_view id) const;
  [[nodiscard]] const CrossingKind* find_crossing(std::string_view id) const;
  [[nodiscard]] const RollTable* find_table(std::string_view id) const;
  /// A second copy of a card has an id such as `wood-large*2`.
  [[nodiscard]] const FeatureCard* find_feature_card(std::string_view id) const;
  /// One of its own types, or else one of the catalogue.
  [[nodiscard]] const PieceType* find_any_type(std::string_view id) const;
  [[nodiscard]] const TerrainKind* find_hill() const;
  /// A name that is no deck's gives the main deck, which is empty where there is none.
  [[nodiscard]] const Deck& deck(std::string_view name = kMainDeck) const;
  /// The chance of each result of one roll on the table of this id, or of one card from the whole deck.
  [[nodiscard]] std::map<std::string, double> chances_of(std::string_view id) const;
  [[nodiscard]] const TerrainKind& kind(std::string_view id) const;
  /// For a piece from elsewhere in the catalogue, it is the kind of the piece that is most like it.
  [[nodiscard]] const TerrainKind& kind_of(const PieceType& type) const;
  [[nodiscard]] const PieceType& type(std::string_view id) const;
  [[nodiscard]] const RollTable& table(std::string_view id) const;
};

/// "Hard cover, such as ledges", or the kind alone where the piece's name adds no word to it.
std::string kind_with_example(const TerrainKind& kind, const PieceType& type);

/// A piece to put in a square. With no type, the program proposes one.
struct PieceChoice {
  std::string kind;
  std::string type;

  friend bool operator==(const PieceChoice&, const PieceChoice&) = default;
};

/// All that a square is to hold, the hill first.
using Contents = std::vector<PieceChoice>;

/// "E+C", or "-" for nothing.
std::string code_of(const Contents& contents, const RuleTables& rules);
int value_of(const Contents& contents, const RuleTables& rules);
/// Why no square can hold this, as a sentence, if there is a reason.
std::optional<std::string> fault_in(const Contents& contents, const RuleTables& rules);

}  // namespace terrain
