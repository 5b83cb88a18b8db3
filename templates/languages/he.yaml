# Hebrew (model-translated)
start: התחלה
finish: סוף
maze: "מבוך {}"
answer: "פתרון {}"
answers: פתרונות
answer-page: "הפתרון בעמוד {}"
maze-page: "המבוך בעמוד {}"
contents: תוכן העניינים
introduction: הקדמה
chapter: "פרק {}"
mazes: "מבוכים {}"
maze-count: "{} מבוכים"
name: שם
date: תאריך
task: מצאו את הדרך מההתחלה ועד הסוף, בלי לחצות קירות.
spell-rule: אספו את האותיות שבדרך וכתבו אותן למטה.
count-rule: "התקדמו לפי הספירה: {}"
copyright: "כל הזכויות שמורות © {}"
made-with: "נוצר בעזרת {}"
seed: "מספר מזהה {}"
belongs-to: "הספר הזה שייך ל:"
how-to: איך משחקים
how-to-text: שימו את העיפרון בנקודת ההתחלה ומתחו קו עד הסוף, בלי לחצות קירות. אם הגעתם למבוי סתום, חזרו אחורה ונסו דרך אחרת.
certificate: תעודה
certificate-text: כל הכבוד! מצאתם את הדרך בכל המבוכים שבספר.
notes: הערות
