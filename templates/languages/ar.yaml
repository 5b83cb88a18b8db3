# Arabic (model-translated)
start: البداية
finish: النهاية
maze: "المتاهة {}"
answer: "الحل {}"
answers: الحلول
answer-page: "الحل في الصفحة {}"
maze-page: "المتاهة في الصفحة {}"
contents: المحتويات
introduction: مقدمة
chapter: "الفصل {}"
mazes: "المتاهات {}"
maze-count: "{} متاهة"
name: الاسم
date: التاريخ
task: اعثر على الطريق من البداية إلى النهاية دون أن تعبر أي جدار.
spell-rule: اجمع الحروف في طريقك واكتبها في الأسفل.
count-rule: "تقدّم وأنت تعدّ: {}"
copyright: "جميع الحقوق محفوظة © {}"
made-with: "صُنع باستخدام {}"
seed: "رقم التوليد {}"
belongs-to: هذا الكتاب ملك
how-to: طريقة اللعب
how-to-text: ضع قلمك عند البداية وارسم خطًا حتى النهاية دون أن تعبر أي جدار. إذا وصلت إلى طريق مسدود، فارجع وجرّب طريقًا آخر.
certificate: شهادة
certificate-text: أحسنت! لقد وجدت طريقك في كل متاهات هذا الكتاب.
notes: ملاحظات
