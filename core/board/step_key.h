#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/board/grid.h"

namespace terrain {

/// A column of the grid, counted from 0.
enum class GridColumn : std::uint8_t {};
/// A side of a road, for someone who walks along it.
enum class RoadSide : std::uint8_t { Left, Right };

/// Names one question of the rules: a topic, and then what it is about, as in `entrance/D3/2` or `roadside/B2/left`.
/// Seeds hash its text and files store it, so the text of a released key never changes. Keys sort by their text.
class StepKey {
 public:
  /// The key of no question, which a piece has when a player added it.
  StepKey() = default;
  /// Each part is a square, a column, a half, a side of a road, a number or a word.
  template <typename... Parts>
  explicit StepKey(std::string_view topic, const Parts&... parts) : text_(topic) {
    (append(parts), ...);
    pack();
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool empty() const { return text_.empty(); }
  [[nodiscard]] std::string_view topic() const { return std::string_view(text_).substr(0, text_.find('/')); }
  [[nodiscard]] std::optional<Square> square() const;
  /// This key with one more part.
  template <typename Part>
  [[nodiscard]] StepKey with(const Part& part) const {
    return StepKey(text_, part);
  }
  /// True for `other` itself, and for each key that adds parts to it.
  [[nodiscard]] bool is_within(const StepKey& other) const {
    return text_.starts_with(other.text_) && (text_.size() == other.text_.size() || text_[other.text_.size()] == '/');
  }
  /// The key of the same question on the mirrored board.
  [[nodiscard]] StepKey mirrored(Grid grid, Mirror mirror) const;

  friend bool operator==(const StepKey& a, const StepKey& b) { return (a <=> b) == 0; }
  friend std::strong_ordering operator<=>(const StepKey& a, const StepKey& b) {
    if (a.start_[0] != b.start_[0]) return a.start_[0] <=> b.start_[0];
    if (a.start_[1] != b.start_[1]) return a.start_[1] <=> b.start_[1];
    return a.text_.size() < sizeof(start_) ? a.text_.size() <=> b.text_.size() : a.text_ <=> b.text_;
  }

 private:
  void append(std::string_view word) { (text_ += '/') += word; }
  void append(Square square) {
    for (const char sign : {'/', square.letter(), square.digit()}) text_ += sign;
  }
  void append(GridColumn column) { append(column_name(static_cast<int>(column))); }
  void append(Half half) { append(name_of(half)); }
  void append(RoadSide side) { append(side == RoadSide::Left ? "left" : "right"); }
  void append(std::size_t number) { append(std::to_string(number)); }
  void pack();

  std::string text_;
  /// The first bytes of the text as big-endian numbers. Each step looks up many keys, and these compare quickly.
  std::array<std::uint64_t, 2> start_{};
};

}  // namespace terrain
