#pragma once

#include <QColor>
#include <QFont>
#include <QLabel>
#include <QPushButton>
#include <QWidget>

#include "core/analysis/balance/scores.h"

namespace terrain {

/// The height in pixels of the window's text, which grows with the window.
inline constexpr int kSmallestText = 13;
inline constexpr int kLargestText = 36;

struct Theme {
  QColor window;
  /// Behind the table.
  QColor stage;
  QColor card;
  QColor text;
  QColor quiet;
  QColor line;
  QColor track;
  QColor accent;
  QColor on_accent;
  QColor soft_accent;
  QColor good;

  QColor doubtful;
  QColor bad;
};

bool is_dark(const QPalette& palette);
/// The theme that goes with the application's palette.
Theme current_theme();
/// Sets the application's palette, and styles the window and all in it with text of this many pixels.
void apply_theme(QWidget& window, bool dark, int text_pixels);

/// The height of the widget's text. Sizes are given in these, so the window grows with the screen.
double em(const QWidget& widget);
int ems(const QWidget& widget, double count);
/// The gap between the parts of the panel, which closes up in a low window.
int breathing_space(const QWidget& widget);
bool is_roomy(const QWidget& widget);
/// True in a window that is too low for the panel's usual parts, as a small one is, or any in table mode's large type.
bool is_cramped(const QWidget& widget);
QFont scaled_font(const QWidget& widget, double scale, bool bold = false);

/// A label that wraps, and never takes its text for markup. `role` is `heading`, `strong`, `quiet`, `small`, `note`,
/// `warning` or empty.
QLabel* new_label(const char* role, QWidget* parent, const QString& text = {});
/// A button that Enter presses, as Space is taken, and that a click does not take the focus to.
QPushButton* new_button(const QString& text, QWidget* parent, const char* role = "");

}  // namespace terrain
