#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/base/shared.h"
#include "core/board/marking.h"
#include "core/board/step_key.h"
#include "core/board/traits.h"
#include "core/geometry/polygon.h"

namespace terrain {

/// Names a piece or a route for as long as it is on the board.
enum class Id : std::int32_t {};
/// Varies a piece's outline and its picture, the same way wherever the board is opened.
using LookSeed = std::uint32_t;

struct Entrance {
  enum class Cause : std::uint8_t { Road, Roll, Player };

  Degrees faces = 0;
  Cause cause = Cause::Roll;

  friend bool operator==(Entrance, Entrance) = default;
};

/// The piece lies anywhere, and scores for the halves that hold its centre.
struct Loose {
  /// Suggestions and rerolls leave it alone. Other pieces are locked with their square.
  bool locked = false;
  /// It scores for no half.
  bool is_centrepiece = false;

  friend bool operator==(Loose, Loose) = default;
};

/// The piece fills a square, and scores in it even where it overhangs.
struct InSquare {
  Square square;
  /// How much larger a fix has made it, which fitting it again keeps to.
  double growth = 1;
  /// A player picked its type, so the program does not swap it for another.
  bool type_was_chosen = false;

  friend bool operator==(const InSquare&, const InSquare&) = default;
};

/// The piece goes along with a square's building, as a garden does.
struct Attached {
  Id house{};
  /// The side of the house that it lies on, clockwise from the front.
  Degrees side = 0;

  friend bool operator==(Attached, Attached) = default;
};

using Anchor = std::variant<Loose, InSquare, Attached>;

/// What a piece lies on, where the table has a coast.
enum class Needs : std::uint8_t {
  Land,
  /// It runs from the shore into the water, with its front out to sea, as a dock does.
  Shore,
  /// It floats, or is drawn up on the beach.
  Shallows,
  Water,
};

/// What a piece is made of, where that is several of one row of a collection.
struct Parts {
  enum class Layout : std::uint8_t {
    EndToEnd,
    /// Houses stand in the corners, and leave a street along each middle line.
    RoundStreets,
  };
  static constexpr Inches kStreet = 3.6;

  /// The owned type, and the words for it.
  std::string type;
  std::string name;
  int count = 1;
  Layout layout = Layout::EndToEnd;
  /// The width and depth of one.
  Point size;

  [[nodiscard]] Point whole_size() const {
    return layout == Layout::EndToEnd ? Point{size.x * count, size.y} : (size * 2) + Point{kStreet, kStreet};
  }

  friend bool operator==(const Parts&, const Parts&) = default;
};

/// The topic of the key that the scatter which dresses a table is placed by.
inline constexpr std::string_view kDressing = "dressing";

/// Where a piece lies, and how.
struct Pose {
  Point centre;
  Degrees turn = 0;
  /// Its size before it is turned.
  Inches width = 0;
  Inches depth = 0;
  /// Its footprint on the table.
  Shared<Polygon> outline;
  std::optional<Entrance> entrance;
  /// It found no room, so it may overlap something.
  bool crowded = false;

  friend bool operator==(const Pose&, const Pose&) = default;
};

/// What a piece or a route was dealt as. It finds the same one when the seed is dealt again.
struct Origin {
  /// The answer that placed it.
  StepKey key;
  std::string kind;
  LookSeed look_seed = 0;

  friend bool operator==(const Origin&, const Origin&) = default;
};

/// What players have done to a piece. It is recorded when they do it.
struct ByHand {
  /// It stands for this, whatever players have made of it.
  Origin origin;
  std::optional<std::string> name;
  std::optional<bool> blocks_sight;
  /// They have put it there, turned it or resized it.
  bool is_posed = false;
  std::optional<Inches> height = std::nullopt;
  /// They have only accepted a fix that did it, so another fix may move it again.
  bool is_by_fix = false;
  /// They have said to leave it lying on whatever it overlaps.
  bool may_overlap = false;
  /// The kind and the value that a layout gives it. A blank table scores neither, and writes them back.
  std::optional<std::string> listed_kind = std::nullopt;
  int listed_value = 0;

  friend bool operator==(const ByHand&, const ByHand&) = default;
};

struct Piece : Pose {
  Id id{};
  /// What counts in play, such as `hard-cover`, and the words for it.
  std::string kind;
  std::string kind_name;
  /// Which piece of the catalogue it is, such as `ledges`, and the words for it.
  std::string type;
  std::string name;
  /// The piece of the catalogue that it is drawn as, where it comes from a collection.
  std::string art;
  int value = 0;
  /// `hard` or `soft`, in a rule set that counts cover.
  std::string cover;
  Anchor anchor;
  /// The hill under it.
  std::optional<Id> stands_on;
  /// The answer that put a loose piece here. It is empty for one that a player added.
  StepKey placed_by;
  /// There is no record until players change it.
  std::optional<Shared<ByHand>> by_hand;
  /// The piece that lies opposite on a symmetric board. One at the centre has none.
  std::optional<Id> twin;
  Traits traits;
  LookSeed look_seed = 0;
  /// A road may run through it, as through a village.
  bool takes_road = false;
  bool blocks_sight = false;
  Needs needs = Needs::Land;
  /// Given for a kind that resources/hatchings.toml cannot know of.
  std::optional<Marking> marking;
  /// There are none where it is all one piece.
  std::optional<Shared<Parts>> parts;

  [[nodiscard]] Pose& pose() { return *this; }
  [[nodiscard]] const Pose& pose() const { return *this; }
  [[nodiscard]] Origin origin() const { return by_hand ? (*by_hand)->origin : Origin{placed_by, kind, look_seed}; }
  /// Its record, or a blank one to begin.
  [[nodiscard]] ByHand edits() const { return by_hand ? **by_hand : ByHand{origin(), {}, {}, false}; }

  /// Null where the piece has another anchor.
  template <typename Held>
  [[nodiscard]] const Held* as() const {
    return std::get_if<Held>(&anchor);
  }
  template <typename Held>
  [[nodiscard]] Held* as() {
    return std::get_if<Held>(&anchor);
  }

  [[nodiscard]] std::optional<Square> square() const {
    return as<InSquare>() != nullptr ? std::optional(as<InSquare>()->square) : std::nullopt;
  }
  [[nodiscard]] std::optional<Id> hill() const { return stands_on; }
  [[nodiscard]] std::optional<Id> house() const {
    return as<Attached>() != nullptr ? std::optional(as<Attached>()->house) : std::nullopt;
  }
  /// The type that it is, or is made of, and how many of that it takes.
  [[nodiscard]] const std::string& part_type() const { return parts ? (*parts)->type : type; }
  [[nodiscard]] int part_count() const { return parts ? (*parts)->count : 1; }
  /// The way that its entrance faces, or else its own front.
  [[nodiscard]] Degrees faces() const { return entrance ? entrance->faces : turn; }
  [[nodiscard]] double growth() const { return as<InSquare>() != nullptr ? as<InSquare>()->growth : 1; }
  [[nodiscard]] bool has_own_lock() const { return as<Loose>() != nullptr && as<Loose>()->locked; }
  [[nodiscard]] bool is_centrepiece() const { return as<Loose>() != nullptr && as<Loose>()->is_centrepiece; }

  /// Players have put it there, so the program leaves its place, size and angle alone.
  [[nodiscard]] bool is_placed() const { return by_hand && (*by_hand)->is_posed && !(*by_hand)->is_by_fix; }
  /// Its own lock or its placing keeps it through a reroll.
  [[nodiscard]] bool holds_itself() const { return has_own_lock() || is_placed(); }
  /// It is crowded, and players have not said to leave it so.
  [[nodiscard]] bool wants_room() const { return crowded && !(by_hand && (*by_hand)->may_overlap); }

  /// False for a tall piece that is seen through, such as sparse jungle.
  [[nodiscard]] bool is_solid() const { return blocks_sight || traits.height <= kEyeHeight; }

  /// Dressing that is not locked is in no other piece's way, and makes way itself.
  [[nodiscard]] bool is_dressing() const { return placed_by.text() == kDressing && !has_own_lock(); }

  friend bool operator==(const Piece&, const Piece&) = default;
};

/// The kind of piece that is only for looks.
inline constexpr std::string_view kScatter = "scatter";

}  // namespace terrain
