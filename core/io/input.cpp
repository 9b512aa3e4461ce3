#include "core/io/input.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/copied_text.h"
#include "core/io/layout/layout.h"
#include "core/io/plan_file/plan_file.h"
#include "core/io/text/text_rows.h"
#include "core/io/typed_grid/typed_grid.h"

namespace terrain {

void refuse_other_formats(std::string_view bytes, std::string_view source) {
  const std::string_view start = trimmed(bytes.substr(0, 512));
  if (bytes.starts_with("\x89PNG") || bytes.starts_with("%PDF") ||
      (start.starts_with('<') && start.find("<svg") != std::string_view::npos)) {
    throw FileError(
        source,
        "this is a picture, with no plan in it. Open a .terrain plan, a PNG or SVG that this program made, or "
        "a typed grid.");
  }
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw FileError(source,
                    "this is a workbook or an archive. Save the sheet as CSV, or copy its cells and paste them.");
  }
}

Input read_input(std::string_view written, std::string_view source, const BoardSettings& settings,
                 std::optional<TableSize> layout_table) {
  if (const std::size_t most = most_bytes_for(written); written.size() > most) refuse_as_too_large(source, most);
  const std::optional<std::string> text = plain_text(written);
  if (!text) throw FileError(source, "this is not text, so it is neither a saved plan nor a typed grid.");
  if (trimmed(*text).empty() && text->find('\t') == std::string::npos) throw FileError(source, "it is empty.");
  if (trimmed(*text).starts_with('{') ||
      text->find(fmt::format(R"("program": "{}")", kPlanProgram)) != std::string::npos) {
    return {Input::Form::Saved, read_document(*text, source)};
  }
  if (std::optional<Plan> laid = plan_from_layout(*text, source, layout_table))
    return {Input::Form::Layout, *std::move(laid)};
  if (std::optional<Input> copied = read_copied_text(*text, source, settings)) return *std::move(copied);
  return {Input::Form::TypedGrid, plan_from_grid(*text, source, settings)};
}

}  // namespace terrain
