id: markup
game: riftbound
question: "Is \e[31m[red]{{ 7 * 7 }}[/red] %s in an Éclair’s text?\e]0;title\a"
answer: "No.\r\n% endfor \u202e \x9b2J 審判の言葉"
tags: [pastry]
sequence:
  - "A step\twith \e[2J in it."
