#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/analysis/balance/suggestions.h"
#include "core/plan/plan.h"
#include "core/transaction/transaction.h"

namespace terrain {

/// One card or one roll.
struct NextStep {};
struct RevealCardOn {
  Square square;
};
struct FinishAll {};
struct RerollLast {};

/// Answers the next prompt, which is a choice.
struct ChooseOffer {
  std::string offer;
  std::optional<Point> spot = std::nullopt;
};
/// One of the things that the rule set has for during the game, by its prompt's key.
struct DrawInGame {
  StepKey key;
};

struct AcceptSuggestion {
  Suggestion suggestion;
};
/// "Keep as it is", or its opposite.
struct KeepUnbalanced {
  bool kept = true;
};
struct SetMaxGap {
  int max_gap = kDefaultMaxGap;
};

/// Players put these pieces just as they are given, and the program's own make way. One with no id is new, and any
/// other gives only its pose.
struct PlacePieces {
  /// What the log calls it.
  enum class Verb : std::uint8_t { Add, Move, Turn, Resize, Reshape, Arrange };

  Verb verb = Verb::Move;
  std::vector<Piece> pieces;
};
/// "Leave it", said of a piece that lies on something, or its opposite.
struct AllowOverlap {
  Id id{};
  bool is_allowed = true;
};
/// It then counts as that kind, and looks as it did.
struct SetKind {
  Id id{};
  std::string kind;
};

/// The new piece is placed where the old one lay, and at its angle.
struct ReplacePiece {
  Id id{};
  PieceChoice choice;
};
struct RemovePiece {
  Id id{};
};

/// Adds scatter to a finished board, or lays it afresh. The opposite takes it off.
struct DressTable {
  bool dressed = true;
};

/// With no shape, or the one that the route has already, this is "Another way".
struct LayRoute {
  std::string kind;
  std::string shape;
};
struct ChangeCrossing {
  StepKey key;
  std::string kind;
};
/// With no id, all findings of the table check are heeded again.
struct IgnoreFinding {
  std::string id;
};
/// The size is that of the whole table, with any sea.
struct ResizeTable {
  TableSize table;
};

struct SetOption {
  std::string key;
  std::string value;
};

struct SetTitle {
  std::string title;
  std::string notes;
};

/// A picture to trace, as `Annotations::underlay` has it. An empty one takes it away.
struct SetUnderlay {
  Shared<std::string> picture;
};

/// "Dice: we roll", or its opposite.
struct UseOwnDice {
  bool own = true;
};
/// The players' own roll or card, for the open prompt with this key.
struct EnterOwnAnswer {
  StepKey key;
  Answer answer;
};
/// The players' own roll or card, for a prompt that has been answered already.
struct Correct {
  StepKey key;
  Answer answer;
};

struct AllRoutes {};
struct TheCoast {};
struct AllUnlocked {};
struct Reroll {
  std::variant<Square, Id, Half, AllRoutes, TheCoast, AllUnlocked> part;
};
/// An id is a loose piece's or a route's. A route is locked with all its branches.
struct Lock {
  std::variant<Square, Id, TheCoast> what;
  bool locked = true;
};
struct MirrorBoard {
  Mirror mirror;
};
/// The other half becomes this one under a half turn.
struct CopyHalf {
  Half half = Half::Top;
};

struct RenamePiece {
  Id id{};
  std::string name;
};

struct SetBlocksSight {
  Id id{};
  bool blocks = true;
};

/// The piece then blocks sight if it is taller than a model's eyes.
struct SetHeight {
  Id id{};
  Inches height = 0;
};

/// Draws a route through these places. With no width it has the usual one of its kind.
struct AddRoute {
  std::string kind;
  Polyline course;
  std::optional<Inches> width = std::nullopt;
};
struct SetRouteWidth {
  Id id{};
  Inches width = 0;
};
struct RemoveRoute {
  Id id{};
};
/// Each action on a bend names it by a place on the line, and makes one there if there is none.
struct AddBend {
  Id id{};
  Point at;
};
struct MoveBend {
  Id id{};
  Point from;
  Point to;
};
struct RemoveBend {
  Id id{};
  Point at;
};

/// Draws the shore out or in, round the place that it is dragged to.
struct MoveShore {
  Point from;
  Point to;
};
/// Another shore of the same shape, on the same edge.
struct LayShore {};
struct SetMarkers {
  std::vector<Zone> zones;
  std::vector<Objective> objectives;
  /// On a symmetric board these get twins, and any other that has lost its twin goes.
  EditedMarkers edited{};
};

struct SetWind {
  Degrees towards = 0;
};
/// The names of the fleets and their turn cards, and the ships with their records.
struct SetFleets {
  Battle battle;
};
/// Damage cards are now drawn against the ship at this place in the battle's list.
struct AimAt {
  std::size_t ship = 0;
};
/// Points below 0 are given back.
struct CrossOffCrew {
  std::size_t ship = 0;
  int points = 1;
};
/// The hit comes off the ship's record. The crew that it cost stay lost.
struct RepairHit {
  StepKey hit;
};
/// The ship joins another fleet, with its record.
struct CaptureShip {
  std::size_t ship = 0;
  std::size_t fleet = 0;
};
/// Once the last has been drawn, the deck is shuffled first.
struct DrawTurnCard {};
/// Other house rules or another collection. The seed is played again under them.
struct Customise {
  Shared<RuleSet> rule_set;
};

/// All that players can do to a plan.
using Action =
    std::variant<NextStep, RevealCardOn, FinishAll, RerollLast, ChooseOffer, DrawInGame, AcceptSuggestion,
                 KeepUnbalanced, SetMaxGap, FillSquare, ExchangeSquares, PlacePieces, AllowOverlap, SetKind, AddPiece,
                 ReplacePiece, SetRouteWidth, RemovePiece, LayRoute, ChangeCrossing, ResizeTable, SetOption, SetTitle,
                 UseOwnDice, EnterOwnAnswer, Correct, Reroll, Lock, MirrorBoard, RenamePiece, AddRoute, RemoveRoute,
                 AddBend, MoveBend, RemoveBend, SetMarkers, Customise, SetBlocksSight, DressTable, SetUnderlay,
                 AddCrossing, IgnoreFinding, MoveShore, LayShore, SetWind, SetFleets, AimAt, CrossOffCrew, RepairHit,
                 CaptureShip, DrawTurnCard, SetHeight, CopyHalf>;

}  // namespace terrain
