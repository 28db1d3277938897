PlainText {
    font: Theme.heading
    color: Theme.dimText
}
