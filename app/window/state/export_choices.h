#pragma once

#include <QStringList>
#include <array>
#include "app/export/formats.h"
#include "app/window/state/settings_store.h"

namespace terrain {

enum class Product : std::uint8_t { Picture, Sheet, Drawing, TrueScale, Simulator, Spreadsheet };

inline constexpr std::array kPapers{QPageSize::A4, QPageSize::Letter, QPageSize::A3};

/// What the export dialog is set to. A choice that its product has no use for is kept for the next time.
struct ExportChoices {
  Product product = Product::Picture;
  ExportOptions options{.margins = Margins::Caption};
  /// Sheets in one PDF.
  int boards = 1;

  [[nodiscard]] Format format() const;
  [[nodiscard]] bool is_picture() const { return product == Product::Picture || product == Product::Drawing; }
  [[nodiscard]] bool is_lettered() const {
    return product == Product::Sheet || (is_picture() && options.margins != Margins::None);
  }
  /// Only the options that count for the product.
  [[nodiscard]] ExportOptions options_for(const Plan& plan) const;
};

/// A setting that cannot be read counts as not set.
ExportChoices read_export_choices(const SettingsStore& settings);
void write_export_choices(SettingsStore& settings, const ExportChoices& choices);

}  // namespace terrain
