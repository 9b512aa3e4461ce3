#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/io/plan_file/document_file.h"
#include "core/rule_sets/registry.h"

namespace terrain {

struct Input {
  enum class Form : std::uint8_t { Saved, TypedGrid, Picture, CopiedText, Layout };

  Form form = Form::Saved;
  Document document;
  /// What the player must be told where the board may differ from the one that the text was made from.
  std::optional<std::string> note = std::nullopt;
};

/// Throws FileError, which says what it is, for a picture with no plan, a workbook or an archive.
void refuse_other_formats(std::string_view bytes, std::string_view source);

/// Reads UTF-8 text as a saved plan, a saved event, a layout, copied text or a typed grid, telling which by its
/// content. A typed grid is laid out by `settings`, and a layout on any `layout_table`. Throws FileError, which starts
/// with `source`.
Input read_input(std::string_view written, std::string_view source, const BoardSettings& settings,
                 std::optional<TableSize> layout_table = std::nullopt);

}  // namespace terrain
