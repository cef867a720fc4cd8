//! The remarks that come from reading a program's source, and not from running it.

use super::Verdict;
use super::ruling::Remark;
use super::run::code::Code;
use super::run::language::{CPP, Language};
use crate::problems::RequiredFunction;

pub struct Inspection<'a> {
    code: Code<'a>,
    is_cpp: bool,
    required: Option<RequiredFunction>,
}

impl<'a> Inspection<'a> {
    pub fn new(text: &'a [u8], language: &Language, required: Option<RequiredFunction>) -> Self {
        let code = Code::new(text, language.not_code);
        Inspection { code, is_cpp: language.name == CPP.name, required }
    }

    /// Lines of C++ for the compiler to try after the source. Each builds only if one of the
    /// source's declarations is the statement's.
    pub fn probes(&self) -> Vec<&'static str> {
        match self.required {
            Some(function) if self.is_cpp && self.code.has_name(function.name) => {
                function.declarations.iter().map(|declaration| declaration.probe).collect()
            }
            _ => Vec::new(),
        }
    }

    /// `failed_probes` has the indices of the [`Inspection::probes`] that did not build.
    pub fn remarks(&self, verdict: Verdict, failed_probes: &[usize]) -> Vec<Remark> {
        let mut remarks = Vec::new();
        if !matches!(verdict, Verdict::Accepted | Verdict::CompilationError) {
            remarks.extend(self.mixed_streams().map(Remark::MixedStreams));
        }
        let Some(function) = self.required else { return remarks };
        if !self.code.has_name(function.name) {
            remarks.push(Remark::MissingFunction(function.name));
        } else if self.is_cpp && verdict != Verdict::CompilationError {
            if !self.code.calls(function.name) {
                remarks.push(Remark::NeverCalled(function.name));
            }
            for &index in failed_probes {
                remarks.push(Remark::OtherDeclaration(&function.declarations[index]));
            }
        }
        remarks
    }

    /// Two names, one of C's and one of C++'s, by which the source uses the same stream.
    fn mixed_streams(&self) -> Option<[&'static str; 2]> {
        let uses_both = |names: &[&str; 2]| names.iter().all(|name| self.code.has_name(name));
        let mut pairs = [["printf", "cout"], ["scanf", "cin"]].into_iter();
        if self.is_cpp { pairs.find(uses_both) } else { None }
    }
}
