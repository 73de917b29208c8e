//! Gaps, filled by trying every filling in every case.

use serde_json::{Value, json};

use super::{Routine, Stop};

impl Routine<'_> {
    /// All that can be heard, each as the `asked` of a solution. With no `ask` that is just `{}`.
    pub fn all_heard(&self) -> Vec<Value> {
        let mut heard = Vec::from_iter((self.asks == 0).then(|| json!({})));
        for case in self.every_case(&Value::Null) {
            let asked = Value::from(case.asked.clone());
            if case.asked.len() == self.asks && !heard.contains(&asked) {
                heard.push(asked);
            }
        }
        heard
    }

    /// The first fillings that work when `asked` is heard, in dictionary order.
    pub fn solutions(&self, asked: &Value, most: usize) -> Vec<Value> {
        let (mut found, mut untried) = (Vec::new(), vec![Vec::new()]);
        while let Some(gaps) = untried.pop().filter(|_| found.len() < most) {
            let filling = json!({"asked": asked, "gaps": gaps});
            let cases = self.every_case(&filling);
            match cases
                .iter()
                .filter_map(|case| case.stop.as_ref())
                .min_by_key(|stop| matches!(stop, Stop::Gap(_)))
            {
                Some(Stop::Gap(options)) => {
                    let with = |value: &Value| [gaps.clone(), vec![value.clone()]].concat();
                    untried.extend(options.iter().rev().map(with));
                }
                _ => found.extend(self.all_work(&cases).then_some(filling)),
            }
        }
        found
    }
}
