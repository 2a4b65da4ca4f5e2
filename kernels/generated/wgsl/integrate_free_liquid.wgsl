@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(39) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(40) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(44) var<storage, read> state_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(48) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(49) var<storage, read_write> motion_next_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 41>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = bitcast<f32>(signature_[0u].z);
		let v8 = bitcast<f32>(signature_[1u].x);
		let v9 = bitcast<f32>(signature_[1u].y);
		let v10 = bitcast<f32>(signature_[1u].w);
		let v11 = bitcast<f32>(signature_[2u].x);
		let v12 = bitcast<f32>(signature_[2u].y);
		let v13 = bitcast<f32>(signature_[2u].w);
		let v14 = bitcast<f32>(signature_[3u].x);
		let v15 = bitcast<f32>(signature_[3u].y);
		let v16 = bitcast<f32>(signature_[3u].z);
		let v17 = bitcast<f32>(signature_[3u].w);
		let v18 = bitcast<f32>(signature_[4u].x);
		let v19 = bitcast<f32>(signature_[4u].y);
		let v20 = bitcast<f32>(signature_[4u].z);
		let v21 = bitcast<f32>(signature_[4u].w);
		let v22 = bitcast<f32>(signature_[5u].x);
		let v23 = bitcast<f32>(signature_[5u].y);
		let v24 = bitcast<f32>(signature_[5u].z);
		let v25 = bitcast<f32>(signature_[5u].w);
		let v26 = bitcast<f32>(signature_[6u].x);
		let v27 = bitcast<f32>(signature_[6u].y);
		let v28 = bitcast<f32>(signature_[6u].z);
		let v29 = bitcast<f32>(signature_[6u].w);
		let v30 = bitcast<f32>(signature_[7u].x);
		let v31 = bitcast<f32>(signature_[7u].y);
		let v32 = bitcast<f32>(signature_[7u].z);
		let v33 = bitcast<f32>(signature_[7u].w);
		let v34 = signature_[8u].z;
		let v35 = signature_[13u].x;
		let v36 = signature_[15u].x;
		let v37 = signature_[16u].x;
		let v38 = signature_[17u].x;
		let v39 = signature_[17u].z;
		let v40 = bitcast<f32>(signature_[18u].x);
		let v41 = bitcast<f32>(signature_[18u].y);
		let v42 = bitcast<f32>(signature_[18u].w);
		let v43 = signature_[19u].z;
		let v44 = signature_[22u].x;
		let v45 = signature_[22u].z;
		let v46 = signature_[24u].x;
		let v47 = signature_[24u].z;
		let v48 = state_[v44];
		if (v6 < v48.x) {
			let v49 = signature_[21u].z;
			let v50 = signature_[20u].x;
			let v51 = signature_[16u].z;
			let v52 = signature_[10u].x;
			let v53 = (v7 * 2f);
			let v54 = (1f / v53);
			let v55 = (v54 * 0.43478262f);
			let v56 = v43 + v6;
			let v57 = pressure_point_[v56];
			let v58 = bitcast<f32>(v57.x);
			let v59 = bitcast<f32>(v57.y);
			let v60 = bitcast<f32>(v57.z);
			let v61 = bitcast<f32>(v57.w);
			let v62 = (v61 * min(max(((v61 * 4f) + 3f), 0f), 1f));
			let v63 = v46 + v6;
			let v64 = motion_[v63];
			let v65 = bitcast<f32>(v64.x);
			let v66 = bitcast<f32>(v64.y);
			let v67 = bitcast<f32>(v64.z);
			let v68 = v52 + ((v64.w >> 24u) & 15u) * 6u;
			let v69 = v50 * 2u + v6;
			let v70 = density_state_[v69];
			let v71 = bitcast<f32>(v70.y);
			let v72 = max(bitcast<f32>(v70.x), 1f);
			let v73 = (1f / (v72 * v72));
			let v74 = (signature_[21u].w == 0u);
			let v75 = select(0f, v73, v74);
			let v76 = (v54 * v54);
			let v77 = (signature_[2u].z == 0u);
			let v78 = (v76 * (v76 * (select(4.4444447f, 3.2258065f, v77) * v75)));
			let v79 = bitcast<f32>(materials_[v68 + 1u].y);
			let v80 = select(0.07846711f, 0.05230768f, v77);
			let v81 = ((v76 * v80) * max(((v53 * (v40 * 0.02f)) - (v79 * (v73 * 1e+01f))), 0f));
			let v82 = v51 * 4u + v6;
			let v83 = neighbor_count_[v82];
			let v84 = select(v83, 0u, (v83 == 4294967295u));
			let v85 = v37 + v6;
			let v86 = neighbors_[v85 * 4u];
			let v87 = neighbors_[v85 * 4u + 1u];
			let v88 = neighbors_[v85 * 4u + 2u];
			let v89 = neighbors_[v85 * 4u + 3u];
			let v90 = (v39 > 2097152u);
			var v91 = 0u;
			if v90 {
				let v92 = v37 + u32(i32(((v39 << 2u) * ((v38 + 5u) / 6u))) >> 2u);
				let v93 = v92 * 4u + v6;
				let v94 = neighbors_[v93];
				v91 = v94;
			}
			var v95 = 0f;
			var v96 = 0f;
			var v97 = 0f;
			var v98 = 0f;
			var v99 = 0f;
			var v100 = 0f;
			var v101 = 0f;
			var v102 = 0f;
			var v103 = 0f;
			if (v84 != 0u) {
				let v104 = (((v38 + 5u) / 6u) << 2u);
				let v105 = (v53 * (v53 * 1e-06f));
				let v106 = (v79 * v78);
				let v107 = v37 * 4u + v6;
				var v108 = v89;
				var v109 = v88;
				var v110 = v87;
				var v111 = v86;
				var v112 = 0u;
				var v113 = 1u;
				var v114 = v91;
				var v115 = 0f;
				var v116 = 0f;
				var v117 = 0f;
				var v118 = 0f;
				var v119 = 0f;
				var v120 = 0f;
				var v121 = 0f;
				var v122 = 0f;
				var v123 = 0f;
				var v124 = f32();
				var v125 = f32();
				var v126 = f32();
				var v127 = f32();
				var v128 = f32();
				var v129 = f32();
				var v130 = f32();
				var v131 = f32();
				var v132 = f32();
				loop {
					let v133 = v108;
					let v134 = v109;
					let v135 = v110;
					let v136 = v111;
					let v137 = v112;
					let v138 = v113;
					let v139 = v114;
					let v140 = v115;
					let v141 = v116;
					let v142 = v117;
					let v143 = v118;
					let v144 = v119;
					let v145 = v120;
					let v146 = v121;
					let v147 = v122;
					let v148 = v123;
					let v149 = (v136 & 2097151u);
					let v150 = (rotate_in(v135, v136, 11u) & 2097151u);
					let v151 = (v135 >> 10u);
					let v152 = (v134 & 2097151u);
					let v153 = (rotate_in(v133, v134, 11u) & 2097151u);
					let v154 = (v133 >> 10u);
					var v155 = v154;
					var v156 = v153;
					var v157 = v152;
					var v158 = v151;
					var v159 = v150;
					var v160 = v149;
					if (v139 != 0u) {
						v155 = (((v139 << 1u) & 31457280u) | v154);
						v156 = (((v139 << 5u) & 31457280u) | v153);
						v157 = (((v139 << 9u) & 31457280u) | v152);
						v158 = (((v139 << 13u) & 31457280u) | v151);
						v159 = (((v139 << 17u) & 31457280u) | v150);
						v160 = (((v139 << 21u) & 31457280u) | v149);
					}
					let v161 = (v137 + 6u);
					let v162 = (v161 < v84);
					let v163 = (!v162);
					var v164 = v133;
					var v165 = v134;
					var v166 = v135;
					var v167 = v136;
					var v168 = v139;
					if v162 {
						let v169 = v85 + (v138 * v39);
						let v170 = neighbors_[v169 * 4u];
						let v171 = neighbors_[v169 * 4u + 1u];
						let v172 = neighbors_[v169 * 4u + 2u];
						let v173 = neighbors_[v169 * 4u + 3u];
						var v174 = 0u;
						if v90 {
							let v175 = v107 + ((v138 + v104) * v39);
							let v176 = neighbors_[v175];
							v174 = v176;
						}
						v164 = v173;
						v165 = v172;
						v166 = v171;
						v167 = v170;
						v168 = v174;
					}
					let v177 = v43 + v160;
					let v178 = pressure_point_[v177];
					let v179 = bitcast<f32>(v178.w);
					let v180 = (bitcast<f32>(v178.x) - v58);
					let v181 = (bitcast<f32>(v178.y) - v59);
					let v182 = (bitcast<f32>(v178.z) - v60);
					let v183 = ((v180 * v180) + ((v181 * v181) + (v105 + (v182 * v182))));
					let v184 = min(max((1f - (v55 * sqrt(v183))), 0f), 1f);
					let v185 = (0.5f - v184);
					let v186 = ((v185 * ((v185 * ((v185 * ((v185 * ((v185 * ((v185 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v187 = ((v184 * v184) * v186);
					let v188 = (v179 * v187);
					let v189 = v46 + v160;
					let v190 = motion_[v189];
					let v191 = min(max((1f - ((v76 * v183) * 0.20661156f)), 0f), 1f);
					let v192 = (v191 * v191);
					let v193 = ((((v180 * (bitcast<f32>(v190.x) - v65)) + (v181 * (bitcast<f32>(v190.y) - v66))) + (v182 * (bitcast<f32>(v190.z) - v67))) * ((v106 * (v192 * v192)) + ((1f / v183) * ((v81 * (min(max((min(v179, v62) * (-2e+03f)), 0f), 7f) + 1f)) * v187))));
					let v194 = v43 + v159;
					let v195 = pressure_point_[v194];
					let v196 = bitcast<f32>(v195.w);
					let v197 = (bitcast<f32>(v195.x) - v58);
					let v198 = (bitcast<f32>(v195.y) - v59);
					let v199 = (bitcast<f32>(v195.z) - v60);
					let v200 = ((v197 * v197) + ((v198 * v198) + (v105 + (v199 * v199))));
					let v201 = min(max((1f - (v55 * sqrt(v200))), 0f), 1f);
					let v202 = (0.5f - v201);
					let v203 = ((v202 * ((v202 * ((v202 * ((v202 * ((v202 * ((v202 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v204 = ((v201 * v201) * v203);
					let v205 = (v196 * v204);
					let v206 = v46 + v159;
					let v207 = motion_[v206];
					let v208 = min(max((1f - ((v76 * v200) * 0.20661156f)), 0f), 1f);
					let v209 = (v208 * v208);
					let v210 = ((((v197 * (bitcast<f32>(v207.x) - v65)) + (v198 * (bitcast<f32>(v207.y) - v66))) + (v199 * (bitcast<f32>(v207.z) - v67))) * ((v106 * (v209 * v209)) + ((1f / v200) * ((v81 * (min(max((min(v196, v62) * (-2e+03f)), 0f), 7f) + 1f)) * v204))));
					let v211 = v43 + v158;
					let v212 = pressure_point_[v211];
					let v213 = bitcast<f32>(v212.w);
					let v214 = (bitcast<f32>(v212.x) - v58);
					let v215 = (bitcast<f32>(v212.y) - v59);
					let v216 = (bitcast<f32>(v212.z) - v60);
					let v217 = ((v214 * v214) + ((v215 * v215) + (v105 + (v216 * v216))));
					let v218 = min(max((1f - (v55 * sqrt(v217))), 0f), 1f);
					let v219 = (0.5f - v218);
					let v220 = ((v219 * ((v219 * ((v219 * ((v219 * ((v219 * ((v219 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v221 = ((v218 * v218) * v220);
					let v222 = (v213 * v221);
					let v223 = v46 + v158;
					let v224 = motion_[v223];
					let v225 = min(max((1f - ((v76 * v217) * 0.20661156f)), 0f), 1f);
					let v226 = (v225 * v225);
					let v227 = ((((v214 * (bitcast<f32>(v224.x) - v65)) + (v215 * (bitcast<f32>(v224.y) - v66))) + (v216 * (bitcast<f32>(v224.z) - v67))) * ((v106 * (v226 * v226)) + ((1f / v217) * ((v81 * (min(max((min(v213, v62) * (-2e+03f)), 0f), 7f) + 1f)) * v221))));
					let v228 = v43 + v157;
					let v229 = pressure_point_[v228];
					let v230 = bitcast<f32>(v229.w);
					let v231 = (bitcast<f32>(v229.x) - v58);
					let v232 = (bitcast<f32>(v229.y) - v59);
					let v233 = (bitcast<f32>(v229.z) - v60);
					let v234 = ((v231 * v231) + ((v232 * v232) + (v105 + (v233 * v233))));
					let v235 = min(max((1f - (v55 * sqrt(v234))), 0f), 1f);
					let v236 = (0.5f - v235);
					let v237 = ((v236 * ((v236 * ((v236 * ((v236 * ((v236 * ((v236 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v238 = ((v235 * v235) * v237);
					let v239 = (v230 * v238);
					let v240 = v46 + v157;
					let v241 = motion_[v240];
					let v242 = min(max((1f - ((v76 * v234) * 0.20661156f)), 0f), 1f);
					let v243 = (v242 * v242);
					let v244 = ((((v231 * (bitcast<f32>(v241.x) - v65)) + (v232 * (bitcast<f32>(v241.y) - v66))) + (v233 * (bitcast<f32>(v241.z) - v67))) * ((v106 * (v243 * v243)) + ((1f / v234) * ((v81 * (min(max((min(v230, v62) * (-2e+03f)), 0f), 7f) + 1f)) * v238))));
					let v245 = v43 + v156;
					let v246 = pressure_point_[v245];
					let v247 = bitcast<f32>(v246.w);
					let v248 = (bitcast<f32>(v246.x) - v58);
					let v249 = (bitcast<f32>(v246.y) - v59);
					let v250 = (bitcast<f32>(v246.z) - v60);
					let v251 = ((v248 * v248) + ((v249 * v249) + (v105 + (v250 * v250))));
					let v252 = min(max((1f - (v55 * sqrt(v251))), 0f), 1f);
					let v253 = (0.5f - v252);
					let v254 = ((v253 * ((v253 * ((v253 * ((v253 * ((v253 * ((v253 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v255 = ((v252 * v252) * v254);
					let v256 = (v247 * v255);
					let v257 = v46 + v156;
					let v258 = motion_[v257];
					let v259 = min(max((1f - ((v76 * v251) * 0.20661156f)), 0f), 1f);
					let v260 = (v259 * v259);
					let v261 = ((((v248 * (bitcast<f32>(v258.x) - v65)) + (v249 * (bitcast<f32>(v258.y) - v66))) + (v250 * (bitcast<f32>(v258.z) - v67))) * ((v106 * (v260 * v260)) + ((1f / v251) * ((v81 * (min(max((min(v247, v62) * (-2e+03f)), 0f), 7f) + 1f)) * v255))));
					let v262 = v43 + v155;
					let v263 = pressure_point_[v262];
					let v264 = bitcast<f32>(v263.w);
					let v265 = (bitcast<f32>(v263.x) - v58);
					let v266 = (bitcast<f32>(v263.y) - v59);
					let v267 = (bitcast<f32>(v263.z) - v60);
					let v268 = ((v265 * v265) + ((v266 * v266) + (v105 + (v267 * v267))));
					let v269 = min(max((1f - (v55 * sqrt(v268))), 0f), 1f);
					let v270 = (0.5f - v269);
					let v271 = ((v270 * ((v270 * ((v270 * ((v270 * ((v270 * ((v270 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v272 = ((v269 * v269) * v271);
					let v273 = ((((((v140 + (v180 * v187)) + (v197 * v204)) + (v214 * v221)) + (v231 * v238)) + (v248 * v255)) + (v265 * v272));
					let v274 = ((((((v141 + (v181 * v187)) + (v198 * v204)) + (v215 * v221)) + (v232 * v238)) + (v249 * v255)) + (v266 * v272));
					let v275 = ((((((v142 + (v182 * v187)) + (v199 * v204)) + (v216 * v221)) + (v233 * v238)) + (v250 * v255)) + (v267 * v272));
					let v276 = (v264 * v272);
					let v277 = ((((((v143 + (v180 * v188)) + (v197 * v205)) + (v214 * v222)) + (v231 * v239)) + (v248 * v256)) + (v265 * v276));
					let v278 = ((((((v144 + (v181 * v188)) + (v198 * v205)) + (v215 * v222)) + (v232 * v239)) + (v249 * v256)) + (v266 * v276));
					let v279 = ((((((v145 + (v182 * v188)) + (v199 * v205)) + (v216 * v222)) + (v233 * v239)) + (v250 * v256)) + (v267 * v276));
					let v280 = v46 + v155;
					let v281 = motion_[v280];
					let v282 = min(max((1f - ((v76 * v268) * 0.20661156f)), 0f), 1f);
					let v283 = (v282 * v282);
					let v284 = ((((v265 * (bitcast<f32>(v281.x) - v65)) + (v266 * (bitcast<f32>(v281.y) - v66))) + (v267 * (bitcast<f32>(v281.z) - v67))) * ((v106 * (v283 * v283)) + ((1f / v268) * ((v81 * (min(max((min(v264, v62) * (-2e+03f)), 0f), 7f) + 1f)) * v272))));
					let v285 = ((((((v146 + (v180 * v193)) + (v197 * v210)) + (v214 * v227)) + (v231 * v244)) + (v248 * v261)) + (v265 * v284));
					let v286 = ((((((v147 + (v181 * v193)) + (v198 * v210)) + (v215 * v227)) + (v232 * v244)) + (v249 * v261)) + (v266 * v284));
					let v287 = ((((((v148 + (v182 * v193)) + (v199 * v210)) + (v216 * v227)) + (v233 * v244)) + (v250 * v261)) + (v267 * v284));
					if v163 {
						v124 = v273;
						v125 = v274;
						v126 = v275;
						v127 = v277;
						v128 = v278;
						v129 = v279;
						v130 = v285;
						v131 = v286;
						v132 = v287;
						break;
					}
					else {
						v108 = v164;
						v109 = v165;
						v110 = v166;
						v111 = v167;
						v112 = v161;
						v113 = (v138 + 1u);
						v114 = v168;
						v115 = v273;
						v116 = v274;
						v117 = v275;
						v118 = v277;
						v119 = v278;
						v120 = v279;
						v121 = v285;
						v122 = v286;
						v123 = v287;
						continue;
					}
				}
				v95 = v124;
				v96 = v125;
				v97 = v126;
				v98 = v127;
				v99 = v128;
				v100 = v129;
				v101 = v130;
				v102 = v131;
				v103 = v132;
			}
			let v288 = (v54 * v80);
			let v289 = (v288 * v95);
			let v290 = (v288 * v96);
			let v291 = (v288 * v97);
			let v292 = ((v288 * v98) + (v62 * v289));
			let v293 = ((v288 * v99) + (v62 * v290));
			let v294 = ((v288 * v100) + (v62 * v291));
			let v295 = (min(v62, v71) - (abs((v62 - v71)) * 0.7f));
			var v296 = 0f;
			if ((v64.w & 1073741824u) != 0u) {
				v296 = min(max((min((v71 * (-1.5f)), 0.008f) - v71), 0f), min((min(((v7 * 4e+02f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))), 101f) / (v40 * v40)), 0.07f));
			}
			let v297 = (v7 * 3.2f);
			let v298 = (v34 != 0u);
			var v299 = 0u;
			if v298 {
				let v300 = (v8 + v9);
				let v301 = (((v28 * v28) + (v29 * v29)) + (v30 * v30));
				var v302 = v21;
				var v303 = v20;
				var v304 = v19;
				var v305 = v18;
				var v306 = v17;
				var v307 = v16;
				var v308 = v13;
				var v309 = v14;
				var v310 = v15;
				if (!((abs(v300) * v301) < 1e-20f)) {
					let v311 = sqrt(v301);
					let v312 = (v311 * (-v300));
					let v313 = (1f / v311);
					let v314 = (v28 * v313);
					let v315 = (v29 * v313);
					let v316 = (v30 * v313);
					let v317 = (abs(v312) < 0.03f);
					var v318 = f32();
					var v319 = true;
					if (!v317) {
						v318 = sin(v312);
						v319 = false;
					}
					var v320 = v318;
					if v319 {
						v320 = (v312 * (1f - ((v312 * v312) / 6f)));
					}
					let v321 = select((1f - cos(v312)), (v312 * (v320 * 0.5f)), v317);
					let v322 = ((v15 * v315) - (v14 * v316));
					let v323 = ((v13 * v316) - (v15 * v314));
					let v324 = ((v14 * v314) - (v13 * v315));
					let v325 = ((v18 * v315) - (v17 * v316));
					let v326 = ((v16 * v316) - (v18 * v314));
					let v327 = ((v17 * v314) - (v16 * v315));
					let v328 = ((v21 * v315) - (v20 * v316));
					let v329 = ((v19 * v316) - (v21 * v314));
					let v330 = ((v20 * v314) - (v19 * v315));
					v302 = ((v21 + (v330 * v320)) + (((v314 * v329) - (v315 * v328)) * v321));
					v303 = ((v20 + (v329 * v320)) + (((v316 * v328) - (v314 * v330)) * v321));
					v304 = ((v19 + (v328 * v320)) + (((v315 * v330) - (v316 * v329)) * v321));
					v305 = ((v18 + (v327 * v320)) + (((v314 * v326) - (v315 * v325)) * v321));
					v306 = ((v17 + (v326 * v320)) + (((v316 * v325) - (v314 * v327)) * v321));
					v307 = ((v16 + (v325 * v320)) + (((v315 * v327) - (v316 * v326)) * v321));
					v308 = ((v13 + (v322 * v320)) + (((v315 * v324) - (v316 * v323)) * v321));
					v309 = ((v14 + (v323 * v320)) + (((v316 * v322) - (v314 * v324)) * v321));
					v310 = ((v15 + (v324 * v320)) + (((v314 * v323) - (v315 * v322)) * v321));
				}
				let v331 = (v58 - (v22 - (v300 * v25)));
				let v332 = (v59 - (v23 - (v300 * v26)));
				let v333 = (v60 - (v24 - (v300 * v27)));
				let v334 = ((v333 * v310) + ((v332 * v309) + (v331 * v308)));
				let v335 = (((v331 * v307) + (v332 * v306)) + (v333 * v305));
				let v336 = (((v331 * v304) + (v332 * v303)) + (v333 * v302));
				let v337 = (v31 - v297);
				let v338 = (v32 - v297);
				let v339 = (v33 - v297);
				var v340 = 0u;
				if (max(max((abs(v334) - v337), (abs(v335) - v338)), (abs(v336) - v339)) > 0f) {
					let v341 = (((select(0u, 2u, (v336 > v339)) | u32((v336 < (-v339)))) << 4u) | (((select(0u, 2u, (v335 > v338)) | u32((v335 < (-v338)))) << 2u) | (select(0u, 2u, (v334 > v337)) | u32((v334 < (-v337))))));
					v340 = v341;
				}
				v299 = v340;
			}
			let v342 = (v8 * v42);
			let v343 = ((v8 * v10) + (v342 * v101));
			let v344 = ((v8 * v11) + (v342 * v102));
			let v345 = ((v8 * v12) + (v342 * v103));
			var v346 = f32();
			var v347 = f32();
			var v348 = f32();
			var v349 = true;
			if (v299 != 0u) {
				let v350 = (v8 + v9);
				let v351 = (((v28 * v28) + (v29 * v29)) + (v30 * v30));
				var v352 = v21;
				var v353 = v20;
				var v354 = v19;
				var v355 = v18;
				var v356 = v17;
				var v357 = v16;
				var v358 = v13;
				var v359 = v14;
				var v360 = v15;
				if (!((abs(v350) * v351) < 1e-20f)) {
					let v361 = sqrt(v351);
					let v362 = (v361 * (-v350));
					let v363 = (1f / v361);
					let v364 = (v28 * v363);
					let v365 = (v29 * v363);
					let v366 = (v30 * v363);
					let v367 = (abs(v362) < 0.03f);
					var v368 = f32();
					var v369 = true;
					if (!v367) {
						v368 = sin(v362);
						v369 = false;
					}
					var v370 = v368;
					if v369 {
						v370 = (v362 * (1f - ((v362 * v362) / 6f)));
					}
					let v371 = select((1f - cos(v362)), (v362 * (v370 * 0.5f)), v367);
					let v372 = ((v15 * v365) - (v14 * v366));
					let v373 = ((v13 * v366) - (v15 * v364));
					let v374 = ((v14 * v364) - (v13 * v365));
					let v375 = ((v18 * v365) - (v17 * v366));
					let v376 = ((v16 * v366) - (v18 * v364));
					let v377 = ((v17 * v364) - (v16 * v365));
					let v378 = ((v21 * v365) - (v20 * v366));
					let v379 = ((v19 * v366) - (v21 * v364));
					let v380 = ((v20 * v364) - (v19 * v365));
					v352 = ((v21 + (v380 * v370)) + (((v364 * v379) - (v365 * v378)) * v371));
					v353 = ((v20 + (v379 * v370)) + (((v366 * v378) - (v364 * v380)) * v371));
					v354 = ((v19 + (v378 * v370)) + (((v365 * v380) - (v366 * v379)) * v371));
					v355 = ((v18 + (v377 * v370)) + (((v364 * v376) - (v365 * v375)) * v371));
					v356 = ((v17 + (v376 * v370)) + (((v366 * v375) - (v364 * v377)) * v371));
					v357 = ((v16 + (v375 * v370)) + (((v365 * v377) - (v366 * v376)) * v371));
					v358 = ((v13 + (v372 * v370)) + (((v365 * v374) - (v366 * v373)) * v371));
					v359 = ((v14 + (v373 * v370)) + (((v366 * v372) - (v364 * v374)) * v371));
					v360 = ((v15 + (v374 * v370)) + (((v364 * v373) - (v365 * v372)) * v371));
				}
				let v381 = (v58 - (v22 - (v350 * v25)));
				let v382 = (v59 - (v23 - (v350 * v26)));
				let v383 = (v60 - (v24 - (v350 * v27)));
				let v384 = ((v383 * v360) + ((v382 * v359) + (v381 * v358)));
				let v385 = (((v381 * v357) + (v382 * v356)) + (v383 * v355));
				let v386 = (((v381 * v354) + (v382 * v353)) + (v383 * v352));
				var v387 = v299;
				var v388 = 0u;
				var v389 = u32();
				var v390 = u32();
				var v391 = bool();
				loop {
					let v392 = v387;
					let v393 = v388;
					let v394 = countTrailingZeros(v392);
					let v395 = select(0f, 1f, (v394 < 2u));
					let v396 = select(0f, 1f, ((v394 & 30u) == 2u));
					let v397 = select(0f, 1f, (v394 > 3u));
					let v398 = ((v394 & 1u) == 0u);
					let v399 = select((-v397), v397, v398);
					let v400 = select((-v396), v396, v398);
					let v401 = select((-v395), v395, v398);
					let v402 = (((v33 * v397) + ((v31 * v395) + (v32 * v396))) + ((v386 * v399) + ((v384 * v401) + (v385 * v400))));
					let v403 = ((v354 * v399) + ((v358 * v401) + (v357 * v400)));
					let v404 = ((v353 * v399) + ((v359 * v401) + (v356 * v400)));
					let v405 = ((v352 * v399) + ((v360 * v401) + (v355 * v400)));
					let v406 = (v393 != 0u);
					var v407 = 0u;
					if v406 {
						var v408 = v393;
						var v409 = u32();
						loop {
							let v410 = v408;
							let v411 = (v410 + 4294967295u);
							let v412 = v411 * 2u;
							let v413 = stack[v412 * 4u + 4u];
							var v414 = v410;
							var v415 = true;
							if (bitcast<f32>(v413) > v402) {
								if (v410 < 5u) {
									let v416 = v410 * 2u;
									let v417 = stack[v412 * 4u + 1u];
									let v418 = stack[v412 * 4u + 2u];
									let v419 = stack[v412 * 4u + 3u];
									let v420 = stack[v412 * 4u + 4u];
									let v421 = stack[v412 * 4u + 5u];
									let v422 = stack[v412 * 4u + 6u];
									let v423 = stack[v412 * 4u + 7u];
									let v424 = stack[v412 * 4u + 8u];
									stack[v416 * 4u + 1u] = v417;
									stack[v416 * 4u + 2u] = v418;
									stack[v416 * 4u + 3u] = v419;
									stack[v416 * 4u + 4u] = v420;
									stack[v416 * 4u + 5u] = v421;
									stack[v416 * 4u + 6u] = v422;
									stack[v416 * 4u + 7u] = v423;
									stack[v416 * 4u + 8u] = v424;
								}
								v414 = 0u;
								v415 = (v411 == 0u);
							}
							if v415 {
								v409 = v414;
								break;
							}
							else {
								v408 = v411;
								continue;
							}
						}
						v407 = v409;
					}
					if (v407 < 5u) {
						let v425 = v407 * 2u;
						stack[v425 * 4u + 1u] = bitcast<u32>(v403);
						stack[v425 * 4u + 2u] = bitcast<u32>(v404);
						stack[v425 * 4u + 3u] = bitcast<u32>(v405);
						stack[v425 * 4u + 4u] = bitcast<u32>(v402);
						stack[v425 * 4u + 5u] = 1065353216u;
						stack[v425 * 4u + 6u] = 4294967295u;
						stack[v425 * 4u + 7u] = 0u;
						stack[v425 * 4u + 8u] = 2137108966u;
					}
					let v426 = min(v393, 4u);
					let v427 = (v426 + 1u);
					let v428 = ((v392 + 4294967295u) & v392);
					if (v428 == 0u) {
						v389 = v426;
						v390 = v427;
						v391 = v406;
						break;
					}
					else {
						v387 = v428;
						v388 = v427;
						continue;
					}
				}
				stack[0u] = v390;
				if v391 {
					var v429 = 1u;
					loop {
						let v430 = v429;
						let v431 = v430 * 2u;
						let v432 = stack[v431 * 4u + 5u];
						let v433 = stack[v431 * 4u + 1u];
						let v434 = bitcast<f32>(v433);
						let v435 = stack[v431 * 4u + 2u];
						let v436 = bitcast<f32>(v435);
						let v437 = stack[v431 * 4u + 3u];
						let v438 = bitcast<f32>(v437);
						var v439 = bitcast<f32>(v432);
						var v440 = 0u;
						var v441 = f32();
						loop {
							let v442 = v439;
							let v443 = v440;
							let v444 = v443 * 2u;
							let v445 = stack[v444 * 4u + 1u];
							let v446 = stack[v444 * 4u + 2u];
							let v447 = stack[v444 * 4u + 3u];
							let v448 = (v442 * (1f - min(max((((((v434 * bitcast<f32>(v445)) + (v436 * bitcast<f32>(v446))) + (v438 * bitcast<f32>(v447))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v449 = (v443 + 1u);
							if (v449 == v430) {
								v441 = v448;
								break;
							}
							else {
								v439 = v448;
								v440 = v449;
								continue;
							}
						}
						stack[v431 * 4u + 5u] = bitcast<u32>(v441);
						if (v430 == v389) {
							break;
						}
						else {
							v429 = (v430 + 1u);
							continue;
						}
					}
				}
				let v450 = bitcast<f32>(materials_[v68 + 1u].y);
				let v451 = bitcast<f32>(materials_[v68 + 1u].x);
				let v452 = bitcast<f32>(materials_[v68].x);
				let v453 = 0u * 0x01010101u;
				local1[0u] = v453;
				local1[1u] = v453;
				local1[2u] = v453;
				local1[3u] = v453;
				local1[4u] = v453;
				local1[5u] = v453;
				local1[6u] = v453;
				local1[7u] = v453;
				let v454 = 0u * 0x01010101u;
				local0[0u] = v454;
				local0[1u] = v454;
				local0[2u] = v454;
				local0[3u] = v454;
				local0[4u] = v454;
				local0[5u] = v454;
				local0[6u] = v454;
				local0[7u] = v454;
				let v455 = (v7 * 6.4f);
				let v456 = (v455 * v455);
				let v457 = (v7 * 4.6f);
				let v458 = (1f / v457);
				let v459 = ((v38 + 5u) / 6u);
				let v460 = v37 + u32(i32(((v39 << 2u) * v459)) >> 2u);
				let v461 = v460 * 4u + v6;
				let v462 = (v459 << 2u);
				let v463 = (v62 * 2f);
				let v464 = v37 * 4u + v6;
				var v465 = 0f;
				var v466 = 0f;
				var v467 = 0f;
				var v468 = 0f;
				var v469 = 1u;
				var v470 = 0f;
				var v471 = 0f;
				var v472 = f32();
				var v473 = f32();
				var v474 = f32();
				var v475 = f32();
				var v476 = f32();
				var v477 = f32();
				loop {
					let v478 = v465;
					let v479 = v466;
					let v480 = v467;
					let v481 = v468;
					let v482 = v469;
					let v483 = v470;
					let v484 = v471;
					let v485 = countTrailingZeros(v482);
					let v486 = (v482 != 0u);
					var v487 = 1f;
					var v488 = 0f;
					var v489 = 0f;
					var v490 = 0f;
					var v491 = 0f;
					var v492 = v485;
					if v486 {
						var v493 = v482;
						var v494 = v485;
						var v495 = 0f;
						var v496 = 0f;
						var v497 = 0f;
						var v498 = 0f;
						var v499 = 1f;
						var v500 = u32();
						var v501 = f32();
						var v502 = f32();
						var v503 = f32();
						var v504 = f32();
						var v505 = f32();
						loop {
							let v506 = v493;
							let v507 = v494;
							let v508 = v495;
							let v509 = v496;
							let v510 = v497;
							let v511 = v498;
							let v512 = v499;
							let v513 = countTrailingZeros(v506);
							let v514 = v513 * 2u;
							let v515 = stack[v514 * 4u + 1u];
							let v516 = bitcast<f32>(v515);
							let v517 = stack[v514 * 4u + 2u];
							let v518 = bitcast<f32>(v517);
							let v519 = stack[v514 * 4u + 3u];
							let v520 = bitcast<f32>(v519);
							let v521 = stack[v514 * 4u + 4u];
							let v522 = stack[v514 * 4u + 5u];
							let v523 = bitcast<f32>(v522);
							let v524 = stack[v514 * 4u + 6u];
							let v525 = stack[v514 * 4u + 8u];
							let v526 = bitcast<f32>(v525);
							let v527 = max(bitcast<f32>(v521), 0f);
							let v528 = (1u << v513);
							var v529 = v527;
							var v530 = v512;
							if (v528 != v482) {
								var v531 = (v528 ^ v482);
								var v532 = v527;
								var v533 = v512;
								var v534 = f32();
								var v535 = f32();
								loop {
									let v536 = v531;
									let v537 = v532;
									let v538 = v533;
									let v539 = countTrailingZeros(v536);
									let v540 = v539 * 2u;
									let v541 = stack[v540 * 4u + 1u];
									let v542 = stack[v540 * 4u + 2u];
									let v543 = stack[v540 * 4u + 3u];
									let v544 = stack[v540 * 4u + 4u];
									let v545 = max((-(((v516 * bitcast<f32>(v541)) + (v518 * bitcast<f32>(v542))) + (v520 * bitcast<f32>(v543)))), 0f);
									let v546 = (v537 + (max(bitcast<f32>(v544), 0f) * v545));
									let v547 = select(v538, (v538 * (v545 + 1f)), (v539 > v513));
									let v548 = ((v536 + 4294967295u) & v536);
									if (v548 == 0u) {
										v534 = v546;
										v535 = v547;
										break;
									}
									else {
										v531 = v548;
										v532 = v546;
										v533 = v547;
										continue;
									}
								}
								v529 = v534;
								v530 = v535;
							}
							let v549 = (v523 * v530);
							let v550 = (v529 * 4f);
							let v551 = (v511 + (v527 * v550));
							let v552 = (v510 + (v516 * v550));
							let v553 = (v509 + (v518 * v550));
							let v554 = (v508 + (v520 * v550));
							var v555 = true;
							if (v506 != v482) {
								let v556 = v507 * 2u;
								let v557 = stack[v556 * 4u + 8u];
								let v558 = bitcast<f32>(v557);
								var v559 = bool();
								var v560 = true;
								if (v526 == v558) {
									let v561 = stack[v556 * 4u + 6u];
									var v562 = bool();
									var v563 = true;
									if (v524 != v561) {
										v562 = (v524 < v561);
										v563 = false;
									}
									var v564 = v562;
									if v563 {
										let v565 = stack[v556 * 4u + 1u];
										let v566 = stack[v556 * 4u + 2u];
										let v567 = stack[v556 * 4u + 3u];
										v564 = (((((v516 - bitcast<f32>(v565)) * 0.31f) - (v518 - bitcast<f32>(v566))) + ((v520 - bitcast<f32>(v567)) * 0.57f)) > 0f);
									}
									v559 = v564;
									v560 = false;
								}
								var v568 = v559;
								if v560 {
									v568 = (v526 < v558);
								}
								v555 = v568;
							}
							var v569 = v507;
							if v555 {
								v569 = v513;
							}
							let v570 = ((v506 + 4294967295u) & v506);
							if (v570 == 0u) {
								v500 = v569;
								v501 = v549;
								v502 = v551;
								v503 = v552;
								v504 = v553;
								v505 = v554;
								break;
							}
							else {
								v493 = v570;
								v494 = v569;
								v495 = v554;
								v496 = v553;
								v497 = v552;
								v498 = v551;
								v499 = v549;
								continue;
							}
						}
						v487 = v501;
						v488 = v502;
						v489 = v503;
						v490 = v504;
						v491 = v505;
						v492 = v500;
					}
					var v571 = v483;
					var v572 = v484;
					var v573 = v481;
					var v574 = v480;
					var v575 = v479;
					var v576 = v478;
					if ((v487 > 0.01f) & (v488 < v456)) {
						let v577 = neighbor_count_[v82];
						let v578 = select(v577, 0u, (v577 == 4294967295u));
						let v579 = neighbors_[v85 * 4u];
						let v580 = neighbors_[v85 * 4u + 1u];
						let v581 = neighbors_[v85 * 4u + 2u];
						let v582 = neighbors_[v85 * 4u + 3u];
						var v583 = 0u;
						if v90 {
							let v584 = neighbors_[v461];
							v583 = v584;
						}
						var v585 = 0f;
						var v586 = 0f;
						var v587 = 0f;
						var v588 = 0f;
						var v589 = 0f;
						var v590 = 0f;
						var v591 = 0f;
						var v592 = 0f;
						var v593 = 0f;
						var v594 = 0f;
						var v595 = 0u;
						if (v578 != 0u) {
							var v596 = v579;
							var v597 = v580;
							var v598 = v581;
							var v599 = v582;
							var v600 = 0u;
							var v601 = 1u;
							var v602 = v583;
							var v603 = 0f;
							var v604 = 0f;
							var v605 = 0f;
							var v606 = 0f;
							var v607 = 0f;
							var v608 = 0f;
							var v609 = 0f;
							var v610 = 0f;
							var v611 = 0f;
							var v612 = 0f;
							var v613 = f32();
							var v614 = f32();
							var v615 = f32();
							var v616 = f32();
							var v617 = f32();
							var v618 = f32();
							var v619 = f32();
							var v620 = f32();
							var v621 = f32();
							var v622 = f32();
							var v623 = u32();
							loop {
								let v624 = v596;
								let v625 = v597;
								let v626 = v598;
								let v627 = v599;
								let v628 = v600;
								let v629 = v601;
								let v630 = v602;
								let v631 = v603;
								let v632 = v604;
								let v633 = v605;
								let v634 = v606;
								let v635 = v607;
								let v636 = v608;
								let v637 = v609;
								let v638 = v610;
								let v639 = v611;
								let v640 = v612;
								let v641 = (v624 & 2097151u);
								let v642 = (rotate_in(v625, v624, 11u) & 2097151u);
								let v643 = (v625 >> 10u);
								let v644 = (v626 & 2097151u);
								let v645 = (rotate_in(v627, v626, 11u) & 2097151u);
								let v646 = (v627 >> 10u);
								var v647 = v641;
								var v648 = v642;
								var v649 = v643;
								var v650 = v644;
								var v651 = v645;
								var v652 = v646;
								if (v630 != 0u) {
									v647 = (((v630 << 21u) & 31457280u) | v641);
									v648 = (((v630 << 17u) & 31457280u) | v642);
									v649 = (((v630 << 13u) & 31457280u) | v643);
									v650 = (((v630 << 9u) & 31457280u) | v644);
									v651 = (((v630 << 5u) & 31457280u) | v645);
									v652 = (((v630 << 1u) & 31457280u) | v646);
								}
								let v653 = (v628 + 6u);
								let v654 = (v653 < v578);
								let v655 = (!v654);
								var v656 = v624;
								var v657 = v625;
								var v658 = v626;
								var v659 = v627;
								var v660 = v630;
								if v654 {
									let v661 = v85 + (v629 * v39);
									let v662 = neighbors_[v661 * 4u];
									let v663 = neighbors_[v661 * 4u + 1u];
									let v664 = neighbors_[v661 * 4u + 2u];
									let v665 = neighbors_[v661 * 4u + 3u];
									var v666 = 0u;
									if v90 {
										let v667 = v464 + ((v629 + v462) * v39);
										let v668 = neighbors_[v667];
										v666 = v668;
									}
									v656 = v662;
									v657 = v663;
									v658 = v664;
									v659 = v665;
									v660 = v666;
								}
								let v669 = v43 + v647;
								let v670 = pressure_point_[v669];
								let v671 = (bitcast<f32>(v670.x) - v58);
								let v672 = (bitcast<f32>(v670.y) - v59);
								let v673 = (bitcast<f32>(v670.z) - v60);
								let v674 = min(max((1f - (v458 * sqrt(max((v488 + (((v671 * (v489 + v671)) + (v672 * (v490 + v672))) + (v673 * (v491 + v673)))), 0f)))), 0f), 1f);
								let v675 = (0.5f - v674);
								let v676 = ((v675 * ((v675 * ((v675 * ((v675 * ((v675 * ((v675 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v677 = ((v674 * v674) * v676);
								let v678 = ((v62 * v677) + (bitcast<f32>(v670.w) * v677));
								let v679 = v43 + v648;
								let v680 = pressure_point_[v679];
								let v681 = (bitcast<f32>(v680.x) - v58);
								let v682 = (bitcast<f32>(v680.y) - v59);
								let v683 = (bitcast<f32>(v680.z) - v60);
								let v684 = min(max((1f - (v458 * sqrt(max((v488 + (((v681 * (v489 + v681)) + (v682 * (v490 + v682))) + (v683 * (v491 + v683)))), 0f)))), 0f), 1f);
								let v685 = (0.5f - v684);
								let v686 = ((v685 * ((v685 * ((v685 * ((v685 * ((v685 * ((v685 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v687 = ((v684 * v684) * v686);
								let v688 = ((v62 * v687) + (bitcast<f32>(v680.w) * v687));
								let v689 = v43 + v649;
								let v690 = pressure_point_[v689];
								let v691 = (bitcast<f32>(v690.x) - v58);
								let v692 = (bitcast<f32>(v690.y) - v59);
								let v693 = (bitcast<f32>(v690.z) - v60);
								let v694 = min(max((1f - (v458 * sqrt(max((v488 + (((v691 * (v489 + v691)) + (v692 * (v490 + v692))) + (v693 * (v491 + v693)))), 0f)))), 0f), 1f);
								let v695 = (0.5f - v694);
								let v696 = ((v695 * ((v695 * ((v695 * ((v695 * ((v695 * ((v695 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v697 = ((v694 * v694) * v696);
								let v698 = ((v62 * v697) + (bitcast<f32>(v690.w) * v697));
								let v699 = v43 + v650;
								let v700 = pressure_point_[v699];
								let v701 = (bitcast<f32>(v700.x) - v58);
								let v702 = (bitcast<f32>(v700.y) - v59);
								let v703 = (bitcast<f32>(v700.z) - v60);
								let v704 = min(max((1f - (v458 * sqrt(max((v488 + (((v701 * (v489 + v701)) + (v702 * (v490 + v702))) + (v703 * (v491 + v703)))), 0f)))), 0f), 1f);
								let v705 = (0.5f - v704);
								let v706 = ((v705 * ((v705 * ((v705 * ((v705 * ((v705 * ((v705 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v707 = ((v704 * v704) * v706);
								let v708 = ((v62 * v707) + (bitcast<f32>(v700.w) * v707));
								let v709 = v43 + v651;
								let v710 = pressure_point_[v709];
								let v711 = (bitcast<f32>(v710.x) - v58);
								let v712 = (bitcast<f32>(v710.y) - v59);
								let v713 = (bitcast<f32>(v710.z) - v60);
								let v714 = min(max((1f - (v458 * sqrt(max((v488 + (((v711 * (v489 + v711)) + (v712 * (v490 + v712))) + (v713 * (v491 + v713)))), 0f)))), 0f), 1f);
								let v715 = (0.5f - v714);
								let v716 = ((v715 * ((v715 * ((v715 * ((v715 * ((v715 * ((v715 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v717 = ((v714 * v714) * v716);
								let v718 = ((v62 * v717) + (bitcast<f32>(v710.w) * v717));
								let v719 = v43 + v652;
								let v720 = pressure_point_[v719];
								let v721 = (bitcast<f32>(v720.x) - v58);
								let v722 = (bitcast<f32>(v720.y) - v59);
								let v723 = (bitcast<f32>(v720.z) - v60);
								let v724 = min(max((1f - (v458 * sqrt(max((v488 + (((v721 * (v489 + v721)) + (v722 * (v490 + v722))) + (v723 * (v491 + v723)))), 0f)))), 0f), 1f);
								let v725 = (0.5f - v724);
								let v726 = ((v725 * ((v725 * ((v725 * ((v725 * ((v725 * ((v725 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v727 = ((v724 * v724) * v726);
								let v728 = ((((((v636 + v677) + v687) + v697) + v707) + v717) + v727);
								let v729 = ((((((v637 + (v671 * v677)) + (v681 * v687)) + (v691 * v697)) + (v701 * v707)) + (v711 * v717)) + (v721 * v727));
								let v730 = ((((((v638 + (v672 * v677)) + (v682 * v687)) + (v692 * v697)) + (v702 * v707)) + (v712 * v717)) + (v722 * v727));
								let v731 = ((((((v639 + (v673 * v677)) + (v683 * v687)) + (v693 * v697)) + (v703 * v707)) + (v713 * v717)) + (v723 * v727));
								let v732 = ((((((v640 + (v677 * 0f)) + (v687 * 0f)) + (v697 * 0f)) + (v707 * 0f)) + (v717 * 0f)) + (v727 * 0f));
								let v733 = ((v62 * v727) + (bitcast<f32>(v720.w) * v727));
								let v734 = ((((((v635 + v678) + v688) + v698) + v708) + v718) + v733);
								let v735 = ((((((v634 + (v671 * v678)) + (v681 * v688)) + (v691 * v698)) + (v701 * v708)) + (v711 * v718)) + (v721 * v733));
								let v736 = ((((((v633 + (v672 * v678)) + (v682 * v688)) + (v692 * v698)) + (v702 * v708)) + (v712 * v718)) + (v722 * v733));
								let v737 = ((((((v632 + (v673 * v678)) + (v683 * v688)) + (v693 * v698)) + (v703 * v708)) + (v713 * v718)) + (v723 * v733));
								let v738 = ((((((v631 + (v678 * 0f)) + (v688 * 0f)) + (v698 * 0f)) + (v708 * 0f)) + (v718 * 0f)) + (v733 * 0f));
								if v655 {
									v613 = v728;
									v614 = v729;
									v615 = v730;
									v616 = v731;
									v617 = v732;
									v618 = v734;
									v619 = v735;
									v620 = v736;
									v621 = v737;
									v622 = v738;
									v623 = v653;
									break;
								}
								else {
									v596 = v656;
									v597 = v657;
									v598 = v658;
									v599 = v659;
									v600 = v653;
									v601 = (v629 + 1u);
									v602 = v660;
									v603 = v738;
									v604 = v737;
									v605 = v736;
									v606 = v735;
									v607 = v734;
									v608 = v728;
									v609 = v729;
									v610 = v730;
									v611 = v731;
									v612 = v732;
									continue;
								}
							}
							v585 = v617;
							v586 = v616;
							v587 = v615;
							v588 = v614;
							v589 = v613;
							v590 = v618;
							v591 = v619;
							v592 = v620;
							v593 = v621;
							v594 = v622;
							v595 = v623;
						}
						let v739 = max((1f - (sqrt(v488) / v457)), 0f);
						let v740 = (0.5f - v739);
						let v741 = ((v740 * ((v740 * ((v740 * ((v740 * ((v740 * ((v740 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v742 = (((v739 * v739) * v741) * (v452 * (1f - f32(i32((v595 - v578))))));
						let v743 = (v590 + (v463 * v742));
						let v744 = (v483 + (v487 * v591));
						let v745 = (v481 + (v487 * v592));
						let v746 = (v480 + (v487 * v593));
						if v486 {
							let v747 = (v487 * 2f);
							var v748 = v482;
							loop {
								let v749 = v748;
								let v750 = countTrailingZeros(v749);
								let v751 = v750 * 2u;
								let v752 = stack[v751 * 4u + 1u];
								let v753 = bitcast<f32>(v752);
								let v754 = stack[v751 * 4u + 2u];
								let v755 = bitcast<f32>(v754);
								let v756 = stack[v751 * 4u + 3u];
								let v757 = bitcast<f32>(v756);
								let v758 = stack[v751 * 4u + 4u];
								let v759 = (v747 * (select(0f, v594, (v750 == v492)) + ((((v591 * v753) + (v592 * v755)) + (v593 * v757)) + (v743 * max(bitcast<f32>(v758), 0f)))));
								let v760 = local0[v750 + 3u];
								local0[v750 + 3u] = bitcast<u32>((bitcast<f32>(v760) + v759));
								let v761 = (1u << v750);
								if (v761 != v482) {
									var v762 = (v761 ^ v482);
									loop {
										let v763 = v762;
										let v764 = countTrailingZeros(v763);
										let v765 = v764 * 2u;
										let v766 = stack[v765 * 4u + 1u];
										let v767 = stack[v765 * 4u + 2u];
										let v768 = stack[v765 * 4u + 3u];
										let v769 = local0[v764 + 3u];
										local0[v764 + 3u] = bitcast<u32>((bitcast<f32>(v769) + (v759 * max((-(((v753 * bitcast<f32>(v766)) + (v755 * bitcast<f32>(v767))) + (v757 * bitcast<f32>(v768)))), 0f))));
										let v770 = ((v763 + 4294967295u) & v763);
										if (v770 == 0u) {
											break;
										}
										else {
											v762 = v770;
											continue;
										}
									}
								}
								let v771 = ((v749 + 4294967295u) & v749);
								if (v771 == 0u) {
									break;
								}
								else {
									v748 = v771;
									continue;
								}
							}
						}
						let v772 = (v589 + v742);
						let v773 = (v484 + (v487 * v588));
						let v774 = (v479 + (v487 * v587));
						let v775 = (v478 + (v487 * v586));
						if v486 {
							let v776 = (v487 * 2f);
							var v777 = v482;
							loop {
								let v778 = v777;
								let v779 = countTrailingZeros(v778);
								let v780 = v779 * 2u;
								let v781 = stack[v780 * 4u + 1u];
								let v782 = bitcast<f32>(v781);
								let v783 = stack[v780 * 4u + 2u];
								let v784 = bitcast<f32>(v783);
								let v785 = stack[v780 * 4u + 3u];
								let v786 = bitcast<f32>(v785);
								let v787 = stack[v780 * 4u + 4u];
								let v788 = (v776 * (select(0f, v585, (v779 == v492)) + ((((v588 * v782) + (v587 * v784)) + (v586 * v786)) + (v772 * max(bitcast<f32>(v787), 0f)))));
								let v789 = local1[v779 + 3u];
								local1[v779 + 3u] = bitcast<u32>((bitcast<f32>(v789) + v788));
								let v790 = (1u << v779);
								if (v790 != v482) {
									var v791 = (v790 ^ v482);
									loop {
										let v792 = v791;
										let v793 = countTrailingZeros(v792);
										let v794 = v793 * 2u;
										let v795 = stack[v794 * 4u + 1u];
										let v796 = stack[v794 * 4u + 2u];
										let v797 = stack[v794 * 4u + 3u];
										let v798 = local1[v793 + 3u];
										local1[v793 + 3u] = bitcast<u32>((bitcast<f32>(v798) + (v788 * max((-(((v782 * bitcast<f32>(v795)) + (v784 * bitcast<f32>(v796))) + (v786 * bitcast<f32>(v797)))), 0f))));
										let v799 = ((v792 + 4294967295u) & v792);
										if (v799 == 0u) {
											break;
										}
										else {
											v791 = v799;
											continue;
										}
									}
								}
								let v800 = ((v778 + 4294967295u) & v778);
								if (v800 == 0u) {
									break;
								}
								else {
									v777 = v800;
									continue;
								}
							}
						}
						v571 = v744;
						v572 = v773;
						v573 = v745;
						v574 = v746;
						v575 = v774;
						v576 = v775;
					}
					let v801 = (v482 + 1u);
					if ((v801 >> v390) != 0u) {
						v472 = v571;
						v473 = v572;
						v474 = v573;
						v475 = v574;
						v476 = v575;
						v477 = v576;
						break;
					}
					else {
						v465 = v576;
						v466 = v575;
						v467 = v574;
						v468 = v573;
						v469 = v801;
						v470 = v571;
						v471 = v572;
						continue;
					}
				}
				let v802 = ((v80 * 0.5f) / v7);
				local0[1u] = bitcast<u32>(v474);
				local0[2u] = bitcast<u32>(v475);
				local1[1u] = bitcast<u32>(v476);
				local1[2u] = bitcast<u32>(v477);
				local0[0u] = bitcast<u32>(v472);
				local1[0u] = bitcast<u32>(v473);
				var v803 = 0u;
				var v804 = ((-v294) - (v802 * v475));
				var v805 = ((-v293) - (v802 * v474));
				var v806 = ((-v292) - (v802 * v472));
				var v807 = (v291 + (v802 * v477));
				var v808 = (v290 + (v802 * v476));
				var v809 = (v289 + (v802 * v473));
				var v810 = f32();
				var v811 = f32();
				var v812 = f32();
				var v813 = f32();
				var v814 = f32();
				var v815 = f32();
				loop {
					let v816 = v803;
					let v817 = v804;
					let v818 = v805;
					let v819 = v806;
					let v820 = v807;
					let v821 = v808;
					let v822 = v809;
					let v823 = v816 * 2u;
					let v824 = stack[v823 * 4u + 1u];
					let v825 = bitcast<f32>(v824);
					let v826 = stack[v823 * 4u + 2u];
					let v827 = bitcast<f32>(v826);
					let v828 = stack[v823 * 4u + 3u];
					let v829 = bitcast<f32>(v828);
					let v830 = local0[v816 + 3u];
					let v831 = (v802 * bitcast<f32>(v830));
					let v832 = (v819 + (v825 * v831));
					let v833 = (v818 + (v827 * v831));
					let v834 = (v817 + (v829 * v831));
					let v835 = local1[v816 + 3u];
					let v836 = (v802 * bitcast<f32>(v835));
					let v837 = (v822 - (v825 * v836));
					let v838 = (v821 - (v827 * v836));
					let v839 = (v820 - (v829 * v836));
					if (v816 == v389) {
						v810 = v832;
						v811 = v833;
						v812 = v834;
						v813 = v837;
						v814 = v838;
						v815 = v839;
						break;
					}
					else {
						v803 = (v816 + 1u);
						v804 = v834;
						v805 = v833;
						v806 = v832;
						v807 = v839;
						v808 = v838;
						v809 = v837;
						continue;
					}
				}
				let v840 = (v75 * v450);
				let v841 = (v40 * v40);
				let v842 = ((v8 * v841) / (v53 * v451));
				let v843 = (v810 + (v463 * v813));
				let v844 = (v811 + (v463 * v814));
				let v845 = (v812 + (v463 * v815));
				var v846 = f32();
				var v847 = true;
				if (!(v296 > 0f)) {
					let v848 = (1f / v841);
					let v849 = (((v295 - (sqrt(((v845 * v845) + ((v843 * v843) + (v844 * v844)))) * 2f)) - (((v41 * 2f) * v848) / v53)) - (max((v295 - (((v53 * 12f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))) * v848)), 0f) * 0.11f));
					v846 = ((min(max((2f - (sqrt(((v815 * v815) + ((v813 * v813) + (v814 * v814)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v849, 0f));
					v847 = false;
				}
				var v850 = v846;
				if v847 {
					v850 = (min((0.4f / (sqrt(((v815 * v815) + ((v813 * v813) + (v814 * v814)))) + 1e-06f)), 1f) * (-v296));
				}
				let v851 = (v850 * 2f);
				let v852 = max(v850, 0f);
				let v853 = (abs(v62) + 1e-12f);
				let v854 = max(v295, 0f);
				let v855 = (v802 * 2f);
				let v856 = (v854 + 1e-12f);
				let v857 = (v854 * v842);
				let v858 = (v25 + ((v29 * v383) - (v30 * v382)));
				let v859 = (v26 + ((v30 * v381) - (v28 * v383)));
				let v860 = (v27 + ((v28 * v382) - (v29 * v381)));
				let v861 = (v65 - v858);
				let v862 = (v66 - v859);
				let v863 = (v67 - v860);
				let v864 = ((sqrt(((v863 * v863) + ((v861 * v861) + (v862 * v862)))) * 0.003f) + (v840 / v7));
				var v865 = 0u;
				var v866 = (v842 * (v812 + (v815 * v851)));
				var v867 = (v842 * (v811 + (v814 * v851)));
				var v868 = (v842 * (v810 + (v813 * v851)));
				var v869 = u32();
				var v870 = f32();
				var v871 = f32();
				var v872 = f32();
				loop {
					let v873 = v865;
					let v874 = v866;
					let v875 = v867;
					let v876 = v868;
					let v877 = v873 * 2u;
					let v878 = stack[v877 * 4u + 1u];
					let v879 = bitcast<f32>(v878);
					let v880 = stack[v877 * 4u + 2u];
					let v881 = bitcast<f32>(v880);
					let v882 = stack[v877 * 4u + 3u];
					let v883 = bitcast<f32>(v882);
					let v884 = stack[v877 * 4u + 4u];
					let v885 = stack[v877 * 4u + 5u];
					let v886 = bitcast<f32>(v885);
					let v887 = stack[v877 * 4u + 6u];
					let v888 = min(max(((1.25f - ((bitcast<f32>(v884) * 0.5f) / v7)) * 1.3333334f), 0f), 1f);
					let v889 = ((v852 * ((((v843 * v879) + (v844 * v881)) + (v845 * v883)) * (v842 * (v888 * ((v886 * 0.6666666f) * v888))))) / v853);
					let v890 = (v876 + (v879 * v889));
					let v891 = (v875 + (v881 * v889));
					let v892 = (v874 + (v883 * v889));
					let v893 = ((((v813 * v879) + (v814 * v881)) + (v815 * v883)) * ((v851 * v886) * v888));
					let v894 = local0[v873 + 3u];
					let v895 = ((v842 * ((v802 * bitcast<f32>(v894)) + v893)) + v889);
					let v896 = (v887 != 4294967295u);
					var v897 = (-1f);
					if v896 {
						let v898 = local1[v873 + 3u];
						let v899 = ((v893 / v856) + (v855 * bitcast<f32>(v898)));
						let v900 = (v857 * bitcast<f32>(materials_[v68 + 1u].x));
						let v901 = (v888 > 0.5f);
						let v902 = v35 + v887 * 27u;
						let v903 = colliders_[v902 + 24u];
						let v904 = bitcast<f32>(v903.z);
						if (!(v904 == 0f)) {
							let v905 = colliders_[v902 + 25u];
							if (!(bitcast<f32>(v905.y) > 0f)) {
								let v906 = (-v899);
								let v907 = (v879 * v906);
								let v908 = (v881 * v906);
								let v909 = (v883 * v906);
								let v910 = colliders_[v902 + 21u];
								let v911 = colliders_[v902 + 22u];
								let v912 = (v58 - bitcast<f32>(v910.w));
								let v913 = (v59 - bitcast<f32>(v911.x));
								let v914 = (v60 - bitcast<f32>(v911.y));
								let v915 = (1f / v904);
								let v916 = (v915 * ((v909 * v913) - (v908 * v914)));
								let v917 = (v915 * ((v907 * v914) - (v909 * v912)));
								let v918 = (v915 * ((v908 * v912) - (v907 * v913)));
								let v919 = v36 * 2u + v887 * 31u;
								let v920 = wide_from_float(min(max((v907 * 16777216f), (-1e+15f)), 1e+15f));
								let v921 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 16u], i32(v920.x)));
								let v922 = (u32((v921 > (v920.x ^ 4294967295u))) + vec2u(v920.y >> 0u, 0u).x);
								if (v922 != 0u) {
									atomicAdd(&impulse_sums_[v919 * 2u + 17u], i32(v922));
								}
								let v923 = wide_from_float(min(max((v908 * 16777216f), (-1e+15f)), 1e+15f));
								let v924 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 18u], i32(v923.x)));
								let v925 = (u32((v924 > (v923.x ^ 4294967295u))) + vec2u(v923.y >> 0u, 0u).x);
								if (v925 != 0u) {
									atomicAdd(&impulse_sums_[v919 * 2u + 19u], i32(v925));
								}
								let v926 = wide_from_float(min(max((v909 * 16777216f), (-1e+15f)), 1e+15f));
								let v927 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 20u], i32(v926.x)));
								let v928 = (u32((v927 > (v926.x ^ 4294967295u))) + vec2u(v926.y >> 0u, 0u).x);
								if (v928 != 0u) {
									atomicAdd(&impulse_sums_[v919 * 2u + 21u], i32(v928));
								}
								let v929 = wide_from_float(min(max((v916 * 16777216f), (-1e+15f)), 1e+15f));
								let v930 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 22u], i32(v929.x)));
								let v931 = (u32((v930 > (v929.x ^ 4294967295u))) + vec2u(v929.y >> 0u, 0u).x);
								if (v931 != 0u) {
									atomicAdd(&impulse_sums_[v919 * 2u + 23u], i32(v931));
								}
								let v932 = wide_from_float(min(max((v917 * 16777216f), (-1e+15f)), 1e+15f));
								let v933 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 24u], i32(v932.x)));
								let v934 = (u32((v933 > (v932.x ^ 4294967295u))) + vec2u(v932.y >> 0u, 0u).x);
								if (v934 != 0u) {
									atomicAdd(&impulse_sums_[v919 * 2u + 25u], i32(v934));
								}
								let v935 = wide_from_float(min(max((v918 * 16777216f), (-1e+15f)), 1e+15f));
								let v936 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 26u], i32(v935.x)));
								let v937 = (u32((v936 > (v935.x ^ 4294967295u))) + vec2u(v935.y >> 0u, 0u).x);
								if (v937 != 0u) {
									atomicAdd(&impulse_sums_[v919 * 2u + 27u], i32(v937));
								}
								let v938 = wide_from_float(min(max((v899 * 16777216f), (-1e+15f)), 1e+15f));
								let v939 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 28u], i32(v938.x)));
								let v940 = (u32((v939 > (v938.x ^ 4294967295u))) + vec2u(v938.y >> 0u, 0u).x);
								if (v940 != 0u) {
									atomicAdd(&impulse_sums_[v919 * 2u + 29u], i32(v940));
								}
								let v941 = wide_from_float(min(max(((v899 * v900) * 16777216f), (-1e+15f)), 1e+15f));
								let v942 = u32(atomicAdd(&impulse_sums_[v919 * 2u + 30u], i32(v941.x)));
								let v943 = (u32((v942 > (v941.x ^ 4294967295u))) + vec2u(v941.y >> 0u, 0u).x);
								if (v943 != 0u) {
									atomicAdd(&impulse_sums_[v919 * 2u + 31u], i32(v943));
								}
								if v901 {
									atomicMax(&impulse_sums_[v919 * 2u + 54u], i32(bitcast<u32>((1f / max(v900, 1e-20f)))));
								}
							}
						}
						let v944 = colliders_[v902 + 24u];
						v897 = bitcast<f32>(v944.x);
					}
					let v945 = (((v861 * v879) + (v862 * v881)) + (v863 * v883));
					var v946 = f32();
					var v947 = f32();
					var v948 = f32();
					var v949 = true;
					if (!(v897 < 0f)) {
						let v950 = ((v861 - (v879 * v945)) * 0.3f);
						let v951 = ((v862 - (v881 * v945)) * 0.3f);
						let v952 = ((v863 - (v883 * v945)) * 0.3f);
						let v953 = (max(v895, 0f) * v897);
						let v954 = ((v952 * v952) + ((v950 * v950) + (v951 * v951)));
						var v955 = v952;
						var v956 = v951;
						var v957 = v950;
						if (v954 > (v953 * v953)) {
							let v958 = (v953 * inverseSqrt(v954));
							v955 = (v952 * v958);
							v956 = (v951 * v958);
							v957 = (v950 * v958);
						}
						v946 = v955;
						v947 = v956;
						v948 = v957;
						v949 = false;
					}
					var v959 = v948;
					var v960 = v947;
					var v961 = v946;
					if v949 {
						let v962 = min(((v8 * (v864 * (v886 * v888))) / v53), 0.3f);
						v959 = (v861 * v962);
						v960 = (v862 * v962);
						v961 = (v863 * v962);
					}
					var v963 = 0f;
					if v896 {
						let v964 = v35 + v887 * 27u;
						let v965 = colliders_[v964 + 24u];
						v963 = select(v888, 0f, (v965.w == 4294967295u));
					}
					let v966 = (v945 * (v963 * (-0.02f)));
					let v967 = ((v879 * v966) - v959);
					let v968 = ((v881 * v966) - v960);
					let v969 = ((v883 * v966) - v961);
					let v970 = (v890 + v967);
					let v971 = (v891 + v968);
					let v972 = (v892 + v969);
					let v973 = bitcast<f32>(materials_[v68 + 1u].x);
					let v974 = (v973 * ((v879 * v895) + v967));
					let v975 = (v973 * ((v881 * v895) + v968));
					let v976 = (v973 * ((v883 * v895) + v969));
					if v896 {
						let v977 = v35 + v887 * 27u;
						let v978 = colliders_[v977 + 24u];
						let v979 = bitcast<f32>(v978.z);
						if (!(v979 == 0f)) {
							if (!(((v976 * v976) + ((v974 * v974) + (v975 * v975))) == 0f)) {
								let v980 = colliders_[v977 + 21u];
								let v981 = colliders_[v977 + 22u];
								let v982 = (v58 - bitcast<f32>(v980.w));
								let v983 = (v59 - bitcast<f32>(v981.x));
								let v984 = (v60 - bitcast<f32>(v981.y));
								let v985 = (1f / v979);
								let v986 = (v985 * ((v975 * v984) - (v976 * v983)));
								let v987 = (v985 * ((v976 * v982) - (v974 * v984)));
								let v988 = (v985 * ((v974 * v983) - (v975 * v982)));
								let v989 = v36 * 2u + v887 * 31u;
								let v990 = wide_from_float(min(max((v974 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v991 = u32(atomicAdd(&impulse_sums_[v989 * 2u], i32(v990.x)));
								let v992 = (u32((v991 > (v990.x ^ 4294967295u))) + vec2u(v990.y >> 0u, 0u).x);
								if (v992 != 0u) {
									atomicAdd(&impulse_sums_[v989 * 2u + 1u], i32(v992));
								}
								let v993 = wide_from_float(min(max((v975 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v994 = u32(atomicAdd(&impulse_sums_[v989 * 2u + 2u], i32(v993.x)));
								let v995 = (u32((v994 > (v993.x ^ 4294967295u))) + vec2u(v993.y >> 0u, 0u).x);
								if (v995 != 0u) {
									atomicAdd(&impulse_sums_[v989 * 2u + 3u], i32(v995));
								}
								let v996 = wide_from_float(min(max((v976 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v997 = u32(atomicAdd(&impulse_sums_[v989 * 2u + 4u], i32(v996.x)));
								let v998 = (u32((v997 > (v996.x ^ 4294967295u))) + vec2u(v996.y >> 0u, 0u).x);
								if (v998 != 0u) {
									atomicAdd(&impulse_sums_[v989 * 2u + 5u], i32(v998));
								}
								let v999 = wide_from_float(min(max((v986 * 16777216f), (-1e+15f)), 1e+15f));
								let v1000 = u32(atomicAdd(&impulse_sums_[v989 * 2u + 6u], i32(v999.x)));
								let v1001 = (u32((v1000 > (v999.x ^ 4294967295u))) + vec2u(v999.y >> 0u, 0u).x);
								if (v1001 != 0u) {
									atomicAdd(&impulse_sums_[v989 * 2u + 7u], i32(v1001));
								}
								let v1002 = wide_from_float(min(max((v987 * 16777216f), (-1e+15f)), 1e+15f));
								let v1003 = u32(atomicAdd(&impulse_sums_[v989 * 2u + 8u], i32(v1002.x)));
								let v1004 = (u32((v1003 > (v1002.x ^ 4294967295u))) + vec2u(v1002.y >> 0u, 0u).x);
								if (v1004 != 0u) {
									atomicAdd(&impulse_sums_[v989 * 2u + 9u], i32(v1004));
								}
								let v1005 = wide_from_float(min(max((v988 * 16777216f), (-1e+15f)), 1e+15f));
								let v1006 = u32(atomicAdd(&impulse_sums_[v989 * 2u + 10u], i32(v1005.x)));
								let v1007 = (u32((v1006 > (v1005.x ^ 4294967295u))) + vec2u(v1005.y >> 0u, 0u).x);
								if (v1007 != 0u) {
									atomicAdd(&impulse_sums_[v989 * 2u + 11u], i32(v1007));
								}
							}
						}
					}
					if (v963 > 0f) {
						let v1008 = (v963 * bitcast<f32>(materials_[v68 + 1u].x));
						let v1009 = v35 + v887 * 27u;
						let v1010 = colliders_[v1009 + 24u];
						if (v1010.w != 4294967295u) {
							let v1011 = (v58 - bitcast<f32>(u32()));
							let v1012 = (v59 - bitcast<f32>(u32()));
							let v1013 = (v60 - bitcast<f32>(u32()));
							let v1014 = ((v883 * v1012) - (v881 * v1013));
							let v1015 = ((v879 * v1013) - (v883 * v1011));
							let v1016 = ((v881 * v1011) - (v879 * v1012));
							let v1017 = ((v1014 * (((bitcast<f32>(u32()) * v1014) + (v1015 * bitcast<f32>(u32()))) + (v1016 * bitcast<f32>(u32())))) + (v1015 * (((bitcast<f32>(u32()) * v1014) + (v1015 * bitcast<f32>(u32()))) + (v1016 * bitcast<f32>(u32())))));
							let v1018 = v36 * 2u + v887 * 31u;
							let v1019 = ((v1008 * (bitcast<f32>(u32()) + (v1017 + (v1016 * (((v1014 * bitcast<f32>(u32())) + (v1015 * bitcast<f32>(u32()))) + (v1016 * bitcast<f32>(u32()))))))) * 16777216f);
							let v1020 = wide_from_float(min(max(v1019, (-1e+15f)), 1e+15f));
							let v1021 = u32(atomicAdd(&impulse_sums_[v1018 * 2u + 12u], i32(v1020.x)));
							let v1022 = (u32((v1021 > (v1020.x ^ 4294967295u))) + vec2u(v1020.y >> 0u, 0u).x);
							if (v1022 != 0u) {
								atomicAdd(&impulse_sums_[v1018 * 2u + 13u], i32(v1022));
							}
							let v1023 = wide_from_float(min(max((v1008 * 16777216f), (-1e+15f)), 1e+15f));
							let v1024 = u32(atomicAdd(&impulse_sums_[v1018 * 2u + 14u], i32(v1023.x)));
							let v1025 = (u32((v1024 > (v1023.x ^ 4294967295u))) + vec2u(v1023.y >> 0u, 0u).x);
							if (v1025 != 0u) {
								atomicAdd(&impulse_sums_[v1018 * 2u + 15u], i32(v1025));
							}
						}
					}
					let v1026 = (v873 + 1u);
					let v1027 = stack[0u];
					if (v1026 >= v1027) {
						v869 = v1027;
						v870 = v970;
						v871 = v971;
						v872 = v972;
						break;
					}
					else {
						v865 = v1026;
						v866 = v972;
						v867 = v971;
						v868 = v970;
						continue;
					}
				}
				let v1028 = (v65 + (v343 + v870));
				let v1029 = (v66 + (v344 + v871));
				let v1030 = (v67 + (v345 + v872));
				var v1031 = v1028;
				var v1032 = v1029;
				var v1033 = v1030;
				if v74 {
					var v1034 = v1030;
					var v1035 = v1029;
					var v1036 = v1028;
					if ((bitcast<f32>(materials_[v68 + 1u].y) > 5e-06f) & (v869 != 0u)) {
						let v1037 = (v7 * v53);
						var v1038 = v869;
						var v1039 = 0u;
						var v1040 = v1030;
						var v1041 = v1029;
						var v1042 = v1028;
						var v1043 = f32();
						var v1044 = f32();
						var v1045 = f32();
						loop {
							let v1046 = v1038;
							let v1047 = v1039;
							let v1048 = v1040;
							let v1049 = v1041;
							let v1050 = v1042;
							let v1051 = v1047 * 2u;
							let v1052 = stack[v1051 * 4u + 1u];
							let v1053 = bitcast<f32>(v1052);
							let v1054 = stack[v1051 * 4u + 2u];
							let v1055 = bitcast<f32>(v1054);
							let v1056 = stack[v1051 * 4u + 3u];
							let v1057 = bitcast<f32>(v1056);
							let v1058 = stack[v1051 * 4u + 4u];
							let v1059 = bitcast<f32>(v1058);
							let v1060 = stack[v1051 * 4u + 5u];
							let v1061 = bitcast<f32>(v1060);
							let v1062 = stack[v1051 * 4u + 6u];
							let v1063 = ((((v1050 - v858) * v1053) + ((v1049 - v859) * v1055)) + ((v1048 - v860) * v1057));
							var v1064 = v1046;
							var v1065 = v1050;
							var v1066 = v1049;
							var v1067 = v1048;
							if (!((v1063 <= 0f) | (materials_[v68 + 4u].x != 0u))) {
								let v1068 = (v1062 == 4294967295u);
								let v1069 = (!v1068);
								var v1070 = v1068;
								if v1069 {
									let v1071 = v35 + v1062 * 27u;
									let v1072 = colliders_[v1071 + 24u];
									v1070 = (!(bitcast<f32>(v1072.x) >= 0f));
								}
								var v1073 = v1048;
								var v1074 = v1049;
								var v1075 = v1050;
								var v1076 = v1046;
								if v1070 {
									let v1077 = ((v8 * (((v1061 * min(max(((1.6f - (v1059 / v53)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v68 + 1u].y))) / v1037);
									let v1078 = (v1077 / (v1077 + 1f));
									let v1079 = (bitcast<f32>(materials_[v68 + 1u].x) * (v1078 * (-v1063)));
									let v1080 = (v1053 * v1079);
									let v1081 = (v1055 * v1079);
									let v1082 = (v1057 * v1079);
									var v1083 = false;
									if v1069 {
										let v1084 = v35 + v1062 * 27u;
										let v1085 = colliders_[v1084 + 24u];
										let v1086 = bitcast<f32>(v1085.z);
										if (!(v1086 == 0f)) {
											if (!(((v1082 * v1082) + ((v1080 * v1080) + (v1081 * v1081))) == 0f)) {
												let v1087 = colliders_[v1084 + 21u];
												let v1088 = colliders_[v1084 + 22u];
												let v1089 = (v58 - bitcast<f32>(v1087.w));
												let v1090 = (v59 - bitcast<f32>(v1088.x));
												let v1091 = (v60 - bitcast<f32>(v1088.y));
												let v1092 = (1f / v1086);
												let v1093 = (v1092 * ((v1081 * v1091) - (v1082 * v1090)));
												let v1094 = (v1092 * ((v1082 * v1089) - (v1080 * v1091)));
												let v1095 = (v1092 * ((v1080 * v1090) - (v1081 * v1089)));
												let v1096 = v36 * 2u + v1062 * 31u;
												let v1097 = wide_from_float(min(max((v1080 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1098 = u32(atomicAdd(&impulse_sums_[v1096 * 2u], i32(v1097.x)));
												let v1099 = (u32((v1098 > (v1097.x ^ 4294967295u))) + vec2u(v1097.y >> 0u, 0u).x);
												if (v1099 != 0u) {
													atomicAdd(&impulse_sums_[v1096 * 2u + 1u], i32(v1099));
												}
												let v1100 = wide_from_float(min(max((v1081 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1101 = u32(atomicAdd(&impulse_sums_[v1096 * 2u + 2u], i32(v1100.x)));
												let v1102 = (u32((v1101 > (v1100.x ^ 4294967295u))) + vec2u(v1100.y >> 0u, 0u).x);
												if (v1102 != 0u) {
													atomicAdd(&impulse_sums_[v1096 * 2u + 3u], i32(v1102));
												}
												let v1103 = wide_from_float(min(max((v1082 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1104 = u32(atomicAdd(&impulse_sums_[v1096 * 2u + 4u], i32(v1103.x)));
												let v1105 = (u32((v1104 > (v1103.x ^ 4294967295u))) + vec2u(v1103.y >> 0u, 0u).x);
												if (v1105 != 0u) {
													atomicAdd(&impulse_sums_[v1096 * 2u + 5u], i32(v1105));
												}
												let v1106 = wide_from_float(min(max((v1093 * 16777216f), (-1e+15f)), 1e+15f));
												let v1107 = u32(atomicAdd(&impulse_sums_[v1096 * 2u + 6u], i32(v1106.x)));
												let v1108 = (u32((v1107 > (v1106.x ^ 4294967295u))) + vec2u(v1106.y >> 0u, 0u).x);
												if (v1108 != 0u) {
													atomicAdd(&impulse_sums_[v1096 * 2u + 7u], i32(v1108));
												}
												let v1109 = wide_from_float(min(max((v1094 * 16777216f), (-1e+15f)), 1e+15f));
												let v1110 = u32(atomicAdd(&impulse_sums_[v1096 * 2u + 8u], i32(v1109.x)));
												let v1111 = (u32((v1110 > (v1109.x ^ 4294967295u))) + vec2u(v1109.y >> 0u, 0u).x);
												if (v1111 != 0u) {
													atomicAdd(&impulse_sums_[v1096 * 2u + 9u], i32(v1111));
												}
												let v1112 = wide_from_float(min(max((v1095 * 16777216f), (-1e+15f)), 1e+15f));
												let v1113 = u32(atomicAdd(&impulse_sums_[v1096 * 2u + 10u], i32(v1112.x)));
												let v1114 = (u32((v1113 > (v1112.x ^ 4294967295u))) + vec2u(v1112.y >> 0u, 0u).x);
												if (v1114 != 0u) {
													atomicAdd(&impulse_sums_[v1096 * 2u + 11u], i32(v1114));
												}
											}
										}
										let v1115 = colliders_[v1084 + 24u];
										v1083 = (v1115.w != 4294967295u);
									}
									if ((v1078 > 0.01f) & v1083) {
										let v1116 = (v1078 * bitcast<f32>(materials_[v68 + 1u].x));
										let v1117 = v35 + v1062 * 27u;
										let v1118 = colliders_[v1117 + 24u];
										if (v1118.w != 4294967295u) {
											let v1119 = (v58 - bitcast<f32>(u32()));
											let v1120 = (v59 - bitcast<f32>(u32()));
											let v1121 = (v60 - bitcast<f32>(u32()));
											let v1122 = ((v1057 * v1120) - (v1055 * v1121));
											let v1123 = ((v1053 * v1121) - (v1057 * v1119));
											let v1124 = ((v1055 * v1119) - (v1053 * v1120));
											let v1125 = ((v1122 * (((bitcast<f32>(u32()) * v1122) + (v1123 * bitcast<f32>(u32()))) + (v1124 * bitcast<f32>(u32())))) + (v1123 * (((bitcast<f32>(u32()) * v1122) + (v1123 * bitcast<f32>(u32()))) + (v1124 * bitcast<f32>(u32())))));
											let v1126 = v36 * 2u + v1062 * 31u;
											let v1127 = ((v1116 * (bitcast<f32>(u32()) + (v1125 + (v1124 * (((v1122 * bitcast<f32>(u32())) + (v1123 * bitcast<f32>(u32()))) + (v1124 * bitcast<f32>(u32()))))))) * 16777216f);
											let v1128 = wide_from_float(min(max(v1127, (-1e+15f)), 1e+15f));
											let v1129 = u32(atomicAdd(&impulse_sums_[v1126 * 2u + 12u], i32(v1128.x)));
											let v1130 = (u32((v1129 > (v1128.x ^ 4294967295u))) + vec2u(v1128.y >> 0u, 0u).x);
											if (v1130 != 0u) {
												atomicAdd(&impulse_sums_[v1126 * 2u + 13u], i32(v1130));
											}
											let v1131 = wide_from_float(min(max((v1116 * 16777216f), (-1e+15f)), 1e+15f));
											let v1132 = u32(atomicAdd(&impulse_sums_[v1126 * 2u + 14u], i32(v1131.x)));
											let v1133 = (u32((v1132 > (v1131.x ^ 4294967295u))) + vec2u(v1131.y >> 0u, 0u).x);
											if (v1133 != 0u) {
												atomicAdd(&impulse_sums_[v1126 * 2u + 15u], i32(v1133));
											}
										}
									}
									let v1134 = (v1063 * v1078);
									let v1135 = stack[0u];
									v1073 = (v1048 - (v1057 * v1134));
									v1074 = (v1049 - (v1055 * v1134));
									v1075 = (v1050 - (v1053 * v1134));
									v1076 = v1135;
								}
								v1064 = v1076;
								v1065 = v1075;
								v1066 = v1074;
								v1067 = v1073;
							}
							let v1136 = (v1047 + 1u);
							if (v1136 >= v1064) {
								v1043 = v1065;
								v1044 = v1066;
								v1045 = v1067;
								break;
							}
							else {
								v1038 = v1064;
								v1039 = v1136;
								v1040 = v1067;
								v1041 = v1066;
								v1042 = v1065;
								continue;
							}
						}
						v1034 = v1045;
						v1035 = v1044;
						v1036 = v1043;
					}
					v1031 = v1036;
					v1032 = v1035;
					v1033 = v1034;
				}
				v346 = v1033;
				v347 = v1032;
				v348 = v1031;
				v349 = false;
			}
			var v1137 = v346;
			var v1138 = v347;
			var v1139 = v348;
			if v349 {
				var v1140 = f32();
				var v1141 = f32();
				var v1142 = true;
				if (!(v296 > 0f)) {
					let v1143 = (v62 * 2f);
					let v1144 = ((v1143 * v291) - v294);
					let v1145 = ((v1143 * v290) - v293);
					let v1146 = ((v1143 * v289) - v292);
					let v1147 = (v40 * v40);
					let v1148 = (1f / v1147);
					let v1149 = (((v295 - (sqrt(((v1144 * v1144) + ((v1145 * v1145) + (v1146 * v1146)))) * 2f)) - (((v41 * 2f) * v1148) / v53)) - (max((v295 - (((v53 * 12f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))) * v1148)), 0f) * 0.11f));
					v1140 = ((min(max((2f - (sqrt(((v291 * v291) + ((v290 * v290) + (v289 * v289)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1149, 0f));
					v1141 = v1147;
					v1142 = false;
				}
				var v1150 = v1141;
				var v1151 = v1140;
				if v1142 {
					v1150 = (v40 * v40);
					v1151 = (min((0.4f / (sqrt(((v291 * v291) + ((v290 * v290) + (v289 * v289)))) + 1e-06f)), 1f) * (-v296));
				}
				let v1152 = (v1151 * 2f);
				let v1153 = (v8 * (v54 * v1150));
				v1137 = (v67 + (v345 + (v1153 * ((v291 * v1152) - v294))));
				v1138 = (v66 + (v344 + (v1153 * ((v290 * v1152) - v293))));
				v1139 = (v65 + (v343 + (v1153 * ((v289 * v1152) - v292))));
			}
			var v1154 = v1137;
			var v1155 = v1138;
			var v1156 = v1139;
			if v74 {
				let v1157 = neighbor_count_[v82];
				var v1158 = v1139;
				var v1159 = v1138;
				var v1160 = v1137;
				if (v1157 == 4294967295u) {
					let v1161 = v45 + v6;
					let v1162 = point_[v1161];
					let v1163 = (v1162.w + 2654435769u);
					let v1164 = (((v1163 >> 16u) ^ v1163) * 2246822507u);
					let v1165 = (((v1164 >> 13u) ^ v1164) * 3266489909u);
					let v1166 = ((v1165 >> 16u) ^ v1165);
					let v1167 = ((v7 * 3e+01f) * 0.577f);
					let v1168 = (v1167 * ((f32((v1166 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v1169 = (v1167 * ((f32(((v1166 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v1170 = (v1167 * ((f32(((v1165 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v1171 = min(max((1f - (((v1137 * v1170) + ((v1139 * v1168) + (v1138 * v1169))) / max(((v1170 * v1170) + ((v1168 * v1168) + (v1169 * v1169))), 1e-30f))), 0f), 1f);
					v1158 = (v1139 + (v1168 * v1171));
					v1159 = (v1138 + (v1169 * v1171));
					v1160 = (v1137 + (v1170 * v1171));
				}
				let v1172 = (v58 + (v8 * v1158));
				let v1173 = (v59 + (v8 * v1159));
				let v1174 = (v60 + (v8 * v1160));
				let v1175 = (v7 * 0.98f);
				var v1176 = v1174;
				var v1177 = v1173;
				var v1178 = v1172;
				var v1179 = v1160;
				var v1180 = v1159;
				var v1181 = v1158;
				if v298 {
					let v1182 = (((v28 * v28) + (v29 * v29)) + (v30 * v30));
					var v1183 = v21;
					var v1184 = v20;
					var v1185 = v19;
					var v1186 = v18;
					var v1187 = v17;
					var v1188 = v16;
					var v1189 = v13;
					var v1190 = v14;
					var v1191 = v15;
					if (!((abs(v9) * v1182) < 1e-20f)) {
						let v1192 = sqrt(v1182);
						let v1193 = (v1192 * (-v9));
						let v1194 = (1f / v1192);
						let v1195 = (v28 * v1194);
						let v1196 = (v29 * v1194);
						let v1197 = (v30 * v1194);
						let v1198 = (abs(v1193) < 0.03f);
						var v1199 = f32();
						var v1200 = true;
						if (!v1198) {
							v1199 = sin(v1193);
							v1200 = false;
						}
						var v1201 = v1199;
						if v1200 {
							v1201 = (v1193 * (1f - ((v1193 * v1193) / 6f)));
						}
						let v1202 = select((1f - cos(v1193)), (v1193 * (v1201 * 0.5f)), v1198);
						let v1203 = ((v15 * v1196) - (v14 * v1197));
						let v1204 = ((v13 * v1197) - (v15 * v1195));
						let v1205 = ((v14 * v1195) - (v13 * v1196));
						let v1206 = ((v18 * v1196) - (v17 * v1197));
						let v1207 = ((v16 * v1197) - (v18 * v1195));
						let v1208 = ((v17 * v1195) - (v16 * v1196));
						let v1209 = ((v21 * v1196) - (v20 * v1197));
						let v1210 = ((v19 * v1197) - (v21 * v1195));
						let v1211 = ((v20 * v1195) - (v19 * v1196));
						v1183 = ((v21 + (v1211 * v1201)) + (((v1195 * v1210) - (v1196 * v1209)) * v1202));
						v1184 = ((v20 + (v1210 * v1201)) + (((v1197 * v1209) - (v1195 * v1211)) * v1202));
						v1185 = ((v19 + (v1209 * v1201)) + (((v1196 * v1211) - (v1197 * v1210)) * v1202));
						v1186 = ((v18 + (v1208 * v1201)) + (((v1195 * v1207) - (v1196 * v1206)) * v1202));
						v1187 = ((v17 + (v1207 * v1201)) + (((v1197 * v1206) - (v1195 * v1208)) * v1202));
						v1188 = ((v16 + (v1206 * v1201)) + (((v1196 * v1208) - (v1197 * v1207)) * v1202));
						v1189 = ((v13 + (v1203 * v1201)) + (((v1196 * v1205) - (v1197 * v1204)) * v1202));
						v1190 = ((v14 + (v1204 * v1201)) + (((v1197 * v1203) - (v1195 * v1205)) * v1202));
						v1191 = ((v15 + (v1205 * v1201)) + (((v1195 * v1204) - (v1196 * v1203)) * v1202));
					}
					let v1212 = (v22 - (v9 * v25));
					let v1213 = (v23 - (v9 * v26));
					let v1214 = (v24 - (v9 * v27));
					let v1215 = (v1172 - v1212);
					let v1216 = (v1173 - v1213);
					let v1217 = (v1174 - v1214);
					let v1218 = ((v1217 * v1191) + ((v1216 * v1190) + (v1215 * v1189)));
					let v1219 = (((v1215 * v1188) + (v1216 * v1187)) + (v1217 * v1186));
					let v1220 = (((v1215 * v1185) + (v1216 * v1184)) + (v1217 * v1183));
					let v1221 = max((v31 - v1175), 0f);
					let v1222 = max((v32 - v1175), 0f);
					let v1223 = max((v33 - v1175), 0f);
					var v1224 = v1174;
					var v1225 = v1173;
					var v1226 = v1172;
					var v1227 = v1160;
					var v1228 = v1159;
					var v1229 = v1158;
					if (((!(abs(v1218) <= v1221)) | (!(abs(v1219) <= v1222))) | (!(abs(v1220) <= v1223))) {
						let v1230 = min(max(v1218, (-v1221)), v1221);
						let v1231 = min(max(v1219, (-v1222)), v1222);
						let v1232 = min(max(v1220, (-v1223)), v1223);
						let v1233 = (((v1189 * v1230) + (v1188 * v1231)) + (v1185 * v1232));
						let v1234 = (((v1190 * v1230) + (v1187 * v1231)) + (v1184 * v1232));
						let v1235 = (((v1191 * v1230) + (v1186 * v1231)) + (v1183 * v1232));
						let v1236 = (v25 + ((v29 * v1235) - (v30 * v1234)));
						let v1237 = (v26 + ((v30 * v1233) - (v28 * v1235)));
						let v1238 = (v27 + ((v28 * v1234) - (v29 * v1233)));
						let v1239 = (v1158 - v1236);
						let v1240 = (v1159 - v1237);
						let v1241 = (v1160 - v1238);
						let v1242 = (select((-0f), 1f, (v1230 == v1218)) * ((v1191 * v1241) + ((v1189 * v1239) + (v1190 * v1240))));
						let v1243 = (select((-0f), 1f, (v1231 == v1219)) * ((v1186 * v1241) + ((v1188 * v1239) + (v1187 * v1240))));
						let v1244 = (select((-0f), 1f, (v1232 == v1220)) * ((v1183 * v1241) + ((v1185 * v1239) + (v1184 * v1240))));
						v1224 = (v1214 + v1235);
						v1225 = (v1213 + v1234);
						v1226 = (v1212 + v1233);
						v1227 = (v1238 + ((v1183 * v1244) + ((v1191 * v1242) + (v1186 * v1243))));
						v1228 = (v1237 + ((v1184 * v1244) + ((v1190 * v1242) + (v1187 * v1243))));
						v1229 = (v1236 + ((v1185 * v1244) + ((v1189 * v1242) + (v1188 * v1243))));
					}
					v1176 = v1224;
					v1177 = v1225;
					v1178 = v1226;
					v1179 = v1227;
					v1180 = v1228;
					v1181 = v1229;
				}
				let v1245 = v45 + v6;
				point_[v1245].x = bitcast<u32>(v1178);
				point_[v1245].y = bitcast<u32>(v1177);
				point_[v1245].z = bitcast<u32>(v1176);
				v1154 = min(max(v1179, (-1e+15f)), 1e+15f);
				v1155 = min(max(v1180, (-1e+15f)), 1e+15f);
				v1156 = min(max(v1181, (-1e+15f)), 1e+15f);
			}
			let v1246 = v47 + v6;
			motion_next_[v1246] = vec4u(bitcast<u32>(v1156), bitcast<u32>(v1155), bitcast<u32>(v1154), v64.w);
		}
	}
}
