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
		let v42 = signature_[19u].z;
		let v43 = signature_[22u].x;
		let v44 = signature_[22u].z;
		let v45 = signature_[24u].z;
		let v46 = state_[v43];
		if (v6 < v46.x) {
			let v47 = signature_[24u].x;
			let v48 = signature_[21u].z;
			let v49 = signature_[20u].x;
			let v50 = signature_[16u].z;
			let v51 = signature_[10u].x;
			let v52 = (v7 * 2f);
			let v53 = (1f / v52);
			let v54 = (v53 * 0.43478262f);
			let v55 = v42 + v6;
			let v56 = pressure_point_[v55];
			let v57 = bitcast<f32>(v56.x);
			let v58 = bitcast<f32>(v56.y);
			let v59 = bitcast<f32>(v56.z);
			let v60 = bitcast<f32>(v56.w);
			let v61 = (v60 * min(max(((v60 * 4f) + 3f), 0f), 1f));
			let v62 = v47 + v6;
			let v63 = motion_[v62];
			let v64 = bitcast<f32>(v63.x);
			let v65 = bitcast<f32>(v63.y);
			let v66 = bitcast<f32>(v63.z);
			let v67 = v51 + ((v63.w >> 24u) & 15u) * 6u;
			let v68 = v49 * 2u + v6;
			let v69 = density_state_[v68];
			let v70 = bitcast<f32>(v69.y);
			let v71 = max(bitcast<f32>(v69.x), 1f);
			let v72 = (signature_[21u].w == 0u);
			let v73 = select(0f, (1f / (v71 * v71)), v72);
			let v74 = select(0.07846711f, 0.05230768f, (signature_[2u].z == 0u));
			let v75 = v50 * 4u + v6;
			let v76 = neighbor_count_[v75];
			let v77 = select(v76, 0u, (v76 == 4294967295u));
			let v78 = v37 + v6;
			let v79 = neighbors_[v78 * 4u];
			let v80 = neighbors_[v78 * 4u + 1u];
			let v81 = neighbors_[v78 * 4u + 2u];
			let v82 = neighbors_[v78 * 4u + 3u];
			let v83 = (v39 > 2097152u);
			var v84 = 0u;
			if v83 {
				let v85 = v37 + u32(i32(((v39 << 2u) * ((v38 + 5u) / 6u))) >> 2u);
				let v86 = v85 * 4u + v6;
				let v87 = neighbors_[v86];
				v84 = v87;
			}
			var v88 = 0f;
			var v89 = 0f;
			var v90 = 0f;
			var v91 = 0f;
			var v92 = 0f;
			var v93 = 0f;
			if (v77 != 0u) {
				let v94 = (((v38 + 5u) / 6u) << 2u);
				let v95 = (v52 * (v52 * 1e-06f));
				let v96 = v37 * 4u + v6;
				var v97 = v79;
				var v98 = v80;
				var v99 = v81;
				var v100 = v82;
				var v101 = 0u;
				var v102 = 1u;
				var v103 = v84;
				var v104 = 0f;
				var v105 = 0f;
				var v106 = 0f;
				var v107 = 0f;
				var v108 = 0f;
				var v109 = 0f;
				var v110 = f32();
				var v111 = f32();
				var v112 = f32();
				var v113 = f32();
				var v114 = f32();
				var v115 = f32();
				loop {
					let v116 = v97;
					let v117 = v98;
					let v118 = v99;
					let v119 = v100;
					let v120 = v101;
					let v121 = v102;
					let v122 = v103;
					let v123 = v104;
					let v124 = v105;
					let v125 = v106;
					let v126 = v107;
					let v127 = v108;
					let v128 = v109;
					let v129 = (v116 & 2097151u);
					let v130 = (rotate_in(v117, v116, 11u) & 2097151u);
					let v131 = (v117 >> 10u);
					let v132 = (v118 & 2097151u);
					let v133 = (rotate_in(v119, v118, 11u) & 2097151u);
					let v134 = (v119 >> 10u);
					var v135 = v129;
					var v136 = v130;
					var v137 = v131;
					var v138 = v132;
					var v139 = v133;
					var v140 = v134;
					if (v122 != 0u) {
						v135 = (((v122 << 21u) & 31457280u) | v129);
						v136 = (((v122 << 17u) & 31457280u) | v130);
						v137 = (((v122 << 13u) & 31457280u) | v131);
						v138 = (((v122 << 9u) & 31457280u) | v132);
						v139 = (((v122 << 5u) & 31457280u) | v133);
						v140 = (((v122 << 1u) & 31457280u) | v134);
					}
					let v141 = (v120 + 6u);
					let v142 = (v141 < v77);
					let v143 = (!v142);
					var v144 = v116;
					var v145 = v117;
					var v146 = v118;
					var v147 = v119;
					var v148 = v122;
					if v142 {
						let v149 = v78 + (v121 * v39);
						let v150 = neighbors_[v149 * 4u];
						let v151 = neighbors_[v149 * 4u + 1u];
						let v152 = neighbors_[v149 * 4u + 2u];
						let v153 = neighbors_[v149 * 4u + 3u];
						var v154 = 0u;
						if v83 {
							let v155 = v96 + ((v121 + v94) * v39);
							let v156 = neighbors_[v155];
							v154 = v156;
						}
						v144 = v150;
						v145 = v151;
						v146 = v152;
						v147 = v153;
						v148 = v154;
					}
					let v157 = v42 + v135;
					let v158 = pressure_point_[v157];
					let v159 = (bitcast<f32>(v158.x) - v57);
					let v160 = (bitcast<f32>(v158.y) - v58);
					let v161 = (bitcast<f32>(v158.z) - v59);
					let v162 = min(max((1f - (v54 * sqrt(((v159 * v159) + ((v160 * v160) + (v95 + (v161 * v161))))))), 0f), 1f);
					let v163 = (0.5f - v162);
					let v164 = ((v163 * ((v163 * ((v163 * ((v163 * ((v163 * ((v163 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v165 = ((v162 * v162) * v164);
					let v166 = (bitcast<f32>(v158.w) * v165);
					let v167 = v42 + v136;
					let v168 = pressure_point_[v167];
					let v169 = (bitcast<f32>(v168.x) - v57);
					let v170 = (bitcast<f32>(v168.y) - v58);
					let v171 = (bitcast<f32>(v168.z) - v59);
					let v172 = min(max((1f - (v54 * sqrt(((v169 * v169) + ((v170 * v170) + (v95 + (v171 * v171))))))), 0f), 1f);
					let v173 = (0.5f - v172);
					let v174 = ((v173 * ((v173 * ((v173 * ((v173 * ((v173 * ((v173 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v175 = ((v172 * v172) * v174);
					let v176 = (bitcast<f32>(v168.w) * v175);
					let v177 = v42 + v137;
					let v178 = pressure_point_[v177];
					let v179 = (bitcast<f32>(v178.x) - v57);
					let v180 = (bitcast<f32>(v178.y) - v58);
					let v181 = (bitcast<f32>(v178.z) - v59);
					let v182 = min(max((1f - (v54 * sqrt(((v179 * v179) + ((v180 * v180) + (v95 + (v181 * v181))))))), 0f), 1f);
					let v183 = (0.5f - v182);
					let v184 = ((v183 * ((v183 * ((v183 * ((v183 * ((v183 * ((v183 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v185 = ((v182 * v182) * v184);
					let v186 = (bitcast<f32>(v178.w) * v185);
					let v187 = v42 + v138;
					let v188 = pressure_point_[v187];
					let v189 = (bitcast<f32>(v188.x) - v57);
					let v190 = (bitcast<f32>(v188.y) - v58);
					let v191 = (bitcast<f32>(v188.z) - v59);
					let v192 = min(max((1f - (v54 * sqrt(((v189 * v189) + ((v190 * v190) + (v95 + (v191 * v191))))))), 0f), 1f);
					let v193 = (0.5f - v192);
					let v194 = ((v193 * ((v193 * ((v193 * ((v193 * ((v193 * ((v193 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v195 = ((v192 * v192) * v194);
					let v196 = (bitcast<f32>(v188.w) * v195);
					let v197 = v42 + v139;
					let v198 = pressure_point_[v197];
					let v199 = (bitcast<f32>(v198.x) - v57);
					let v200 = (bitcast<f32>(v198.y) - v58);
					let v201 = (bitcast<f32>(v198.z) - v59);
					let v202 = min(max((1f - (v54 * sqrt(((v199 * v199) + ((v200 * v200) + (v95 + (v201 * v201))))))), 0f), 1f);
					let v203 = (0.5f - v202);
					let v204 = ((v203 * ((v203 * ((v203 * ((v203 * ((v203 * ((v203 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v205 = ((v202 * v202) * v204);
					let v206 = (bitcast<f32>(v198.w) * v205);
					let v207 = v42 + v140;
					let v208 = pressure_point_[v207];
					let v209 = (bitcast<f32>(v208.x) - v57);
					let v210 = (bitcast<f32>(v208.y) - v58);
					let v211 = (bitcast<f32>(v208.z) - v59);
					let v212 = min(max((1f - (v54 * sqrt(((v209 * v209) + ((v210 * v210) + (v95 + (v211 * v211))))))), 0f), 1f);
					let v213 = (0.5f - v212);
					let v214 = ((v213 * ((v213 * ((v213 * ((v213 * ((v213 * ((v213 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v215 = ((v212 * v212) * v214);
					let v216 = ((((((v123 + (v159 * v165)) + (v169 * v175)) + (v179 * v185)) + (v189 * v195)) + (v199 * v205)) + (v209 * v215));
					let v217 = ((((((v124 + (v160 * v165)) + (v170 * v175)) + (v180 * v185)) + (v190 * v195)) + (v200 * v205)) + (v210 * v215));
					let v218 = ((((((v125 + (v161 * v165)) + (v171 * v175)) + (v181 * v185)) + (v191 * v195)) + (v201 * v205)) + (v211 * v215));
					let v219 = (bitcast<f32>(v208.w) * v215);
					let v220 = ((((((v126 + (v159 * v166)) + (v169 * v176)) + (v179 * v186)) + (v189 * v196)) + (v199 * v206)) + (v209 * v219));
					let v221 = ((((((v127 + (v160 * v166)) + (v170 * v176)) + (v180 * v186)) + (v190 * v196)) + (v200 * v206)) + (v210 * v219));
					let v222 = ((((((v128 + (v161 * v166)) + (v171 * v176)) + (v181 * v186)) + (v191 * v196)) + (v201 * v206)) + (v211 * v219));
					if v143 {
						v110 = v216;
						v111 = v217;
						v112 = v218;
						v113 = v220;
						v114 = v221;
						v115 = v222;
						break;
					}
					else {
						v97 = v144;
						v98 = v145;
						v99 = v146;
						v100 = v147;
						v101 = v141;
						v102 = (v121 + 1u);
						v103 = v148;
						v104 = v216;
						v105 = v217;
						v106 = v218;
						v107 = v220;
						v108 = v221;
						v109 = v222;
						continue;
					}
				}
				v88 = v110;
				v89 = v111;
				v90 = v112;
				v91 = v113;
				v92 = v114;
				v93 = v115;
			}
			let v223 = (v53 * v74);
			let v224 = (v223 * v88);
			let v225 = (v223 * v89);
			let v226 = (v223 * v90);
			let v227 = ((v223 * v91) + (v61 * v224));
			let v228 = ((v223 * v92) + (v61 * v225));
			let v229 = ((v223 * v93) + (v61 * v226));
			let v230 = (min(v61, v70) - (abs((v61 - v70)) * 0.7f));
			var v231 = 0f;
			if ((v63.w & 1073741824u) != 0u) {
				v231 = min(max((min((v70 * (-1.5f)), 0.008f) - v70), 0f), min((min(((v7 * 4e+02f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))), 101f) / (v40 * v40)), 0.07f));
			}
			let v232 = (v7 * 3.2f);
			let v233 = (v34 != 0u);
			var v234 = 0u;
			if v233 {
				let v235 = (v8 + v9);
				let v236 = (((v28 * v28) + (v29 * v29)) + (v30 * v30));
				var v237 = v21;
				var v238 = v20;
				var v239 = v19;
				var v240 = v18;
				var v241 = v17;
				var v242 = v16;
				var v243 = v13;
				var v244 = v14;
				var v245 = v15;
				if (!((abs(v235) * v236) < 1e-20f)) {
					let v246 = sqrt(v236);
					let v247 = (v246 * (-v235));
					let v248 = (1f / v246);
					let v249 = (v28 * v248);
					let v250 = (v29 * v248);
					let v251 = (v30 * v248);
					let v252 = (abs(v247) < 0.03f);
					var v253 = f32();
					var v254 = true;
					if (!v252) {
						v253 = sin(v247);
						v254 = false;
					}
					var v255 = v253;
					if v254 {
						v255 = (v247 * (1f - ((v247 * v247) / 6f)));
					}
					let v256 = select((1f - cos(v247)), (v247 * (v255 * 0.5f)), v252);
					let v257 = ((v15 * v250) - (v14 * v251));
					let v258 = ((v13 * v251) - (v15 * v249));
					let v259 = ((v14 * v249) - (v13 * v250));
					let v260 = ((v18 * v250) - (v17 * v251));
					let v261 = ((v16 * v251) - (v18 * v249));
					let v262 = ((v17 * v249) - (v16 * v250));
					let v263 = ((v21 * v250) - (v20 * v251));
					let v264 = ((v19 * v251) - (v21 * v249));
					let v265 = ((v20 * v249) - (v19 * v250));
					v237 = ((v21 + (v265 * v255)) + (((v249 * v264) - (v250 * v263)) * v256));
					v238 = ((v20 + (v264 * v255)) + (((v251 * v263) - (v249 * v265)) * v256));
					v239 = ((v19 + (v263 * v255)) + (((v250 * v265) - (v251 * v264)) * v256));
					v240 = ((v18 + (v262 * v255)) + (((v249 * v261) - (v250 * v260)) * v256));
					v241 = ((v17 + (v261 * v255)) + (((v251 * v260) - (v249 * v262)) * v256));
					v242 = ((v16 + (v260 * v255)) + (((v250 * v262) - (v251 * v261)) * v256));
					v243 = ((v13 + (v257 * v255)) + (((v250 * v259) - (v251 * v258)) * v256));
					v244 = ((v14 + (v258 * v255)) + (((v251 * v257) - (v249 * v259)) * v256));
					v245 = ((v15 + (v259 * v255)) + (((v249 * v258) - (v250 * v257)) * v256));
				}
				let v266 = (v57 - (v22 - (v235 * v25)));
				let v267 = (v58 - (v23 - (v235 * v26)));
				let v268 = (v59 - (v24 - (v235 * v27)));
				let v269 = ((v268 * v245) + ((v267 * v244) + (v266 * v243)));
				let v270 = (((v266 * v242) + (v267 * v241)) + (v268 * v240));
				let v271 = (((v266 * v239) + (v267 * v238)) + (v268 * v237));
				let v272 = (v31 - v232);
				let v273 = (v32 - v232);
				let v274 = (v33 - v232);
				var v275 = 0u;
				if (max(max((abs(v269) - v272), (abs(v270) - v273)), (abs(v271) - v274)) > 0f) {
					let v276 = (((select(0u, 2u, (v271 > v274)) | u32((v271 < (-v274)))) << 4u) | (((select(0u, 2u, (v270 > v273)) | u32((v270 < (-v273)))) << 2u) | (select(0u, 2u, (v269 > v272)) | u32((v269 < (-v272))))));
					v275 = v276;
				}
				v234 = v275;
			}
			let v277 = (v8 * v10);
			let v278 = (v8 * v11);
			let v279 = (v8 * v12);
			var v280 = f32();
			var v281 = f32();
			var v282 = f32();
			var v283 = true;
			if (v234 != 0u) {
				let v284 = (v8 + v9);
				let v285 = (((v28 * v28) + (v29 * v29)) + (v30 * v30));
				var v286 = v21;
				var v287 = v20;
				var v288 = v19;
				var v289 = v18;
				var v290 = v17;
				var v291 = v16;
				var v292 = v13;
				var v293 = v14;
				var v294 = v15;
				if (!((abs(v284) * v285) < 1e-20f)) {
					let v295 = sqrt(v285);
					let v296 = (v295 * (-v284));
					let v297 = (1f / v295);
					let v298 = (v28 * v297);
					let v299 = (v29 * v297);
					let v300 = (v30 * v297);
					let v301 = (abs(v296) < 0.03f);
					var v302 = f32();
					var v303 = true;
					if (!v301) {
						v302 = sin(v296);
						v303 = false;
					}
					var v304 = v302;
					if v303 {
						v304 = (v296 * (1f - ((v296 * v296) / 6f)));
					}
					let v305 = select((1f - cos(v296)), (v296 * (v304 * 0.5f)), v301);
					let v306 = ((v15 * v299) - (v14 * v300));
					let v307 = ((v13 * v300) - (v15 * v298));
					let v308 = ((v14 * v298) - (v13 * v299));
					let v309 = ((v18 * v299) - (v17 * v300));
					let v310 = ((v16 * v300) - (v18 * v298));
					let v311 = ((v17 * v298) - (v16 * v299));
					let v312 = ((v21 * v299) - (v20 * v300));
					let v313 = ((v19 * v300) - (v21 * v298));
					let v314 = ((v20 * v298) - (v19 * v299));
					v286 = ((v21 + (v314 * v304)) + (((v298 * v313) - (v299 * v312)) * v305));
					v287 = ((v20 + (v313 * v304)) + (((v300 * v312) - (v298 * v314)) * v305));
					v288 = ((v19 + (v312 * v304)) + (((v299 * v314) - (v300 * v313)) * v305));
					v289 = ((v18 + (v311 * v304)) + (((v298 * v310) - (v299 * v309)) * v305));
					v290 = ((v17 + (v310 * v304)) + (((v300 * v309) - (v298 * v311)) * v305));
					v291 = ((v16 + (v309 * v304)) + (((v299 * v311) - (v300 * v310)) * v305));
					v292 = ((v13 + (v306 * v304)) + (((v299 * v308) - (v300 * v307)) * v305));
					v293 = ((v14 + (v307 * v304)) + (((v300 * v306) - (v298 * v308)) * v305));
					v294 = ((v15 + (v308 * v304)) + (((v298 * v307) - (v299 * v306)) * v305));
				}
				let v315 = (v57 - (v22 - (v284 * v25)));
				let v316 = (v58 - (v23 - (v284 * v26)));
				let v317 = (v59 - (v24 - (v284 * v27)));
				let v318 = ((v317 * v294) + ((v316 * v293) + (v315 * v292)));
				let v319 = (((v315 * v291) + (v316 * v290)) + (v317 * v289));
				let v320 = (((v315 * v288) + (v316 * v287)) + (v317 * v286));
				var v321 = v234;
				var v322 = 0u;
				var v323 = u32();
				var v324 = u32();
				var v325 = bool();
				loop {
					let v326 = v321;
					let v327 = v322;
					let v328 = countTrailingZeros(v326);
					let v329 = select(0f, 1f, (v328 < 2u));
					let v330 = select(0f, 1f, ((v328 & 30u) == 2u));
					let v331 = select(0f, 1f, (v328 > 3u));
					let v332 = ((v328 & 1u) == 0u);
					let v333 = select((-v331), v331, v332);
					let v334 = select((-v330), v330, v332);
					let v335 = select((-v329), v329, v332);
					let v336 = (((v33 * v331) + ((v31 * v329) + (v32 * v330))) + ((v320 * v333) + ((v318 * v335) + (v319 * v334))));
					let v337 = ((v288 * v333) + ((v292 * v335) + (v291 * v334)));
					let v338 = ((v287 * v333) + ((v293 * v335) + (v290 * v334)));
					let v339 = ((v286 * v333) + ((v294 * v335) + (v289 * v334)));
					let v340 = (v327 != 0u);
					var v341 = 0u;
					if v340 {
						var v342 = v327;
						var v343 = u32();
						loop {
							let v344 = v342;
							let v345 = (v344 + 4294967295u);
							let v346 = v345 * 2u;
							let v347 = stack[v346 * 4u + 4u];
							var v348 = v344;
							var v349 = true;
							if (bitcast<f32>(v347) > v336) {
								if (v344 < 5u) {
									let v350 = v344 * 2u;
									let v351 = stack[v346 * 4u + 1u];
									let v352 = stack[v346 * 4u + 2u];
									let v353 = stack[v346 * 4u + 3u];
									let v354 = stack[v346 * 4u + 4u];
									let v355 = stack[v346 * 4u + 5u];
									let v356 = stack[v346 * 4u + 6u];
									let v357 = stack[v346 * 4u + 7u];
									let v358 = stack[v346 * 4u + 8u];
									stack[v350 * 4u + 1u] = v351;
									stack[v350 * 4u + 2u] = v352;
									stack[v350 * 4u + 3u] = v353;
									stack[v350 * 4u + 4u] = v354;
									stack[v350 * 4u + 5u] = v355;
									stack[v350 * 4u + 6u] = v356;
									stack[v350 * 4u + 7u] = v357;
									stack[v350 * 4u + 8u] = v358;
								}
								v348 = 0u;
								v349 = (v345 == 0u);
							}
							if v349 {
								v343 = v348;
								break;
							}
							else {
								v342 = v345;
								continue;
							}
						}
						v341 = v343;
					}
					if (v341 < 5u) {
						let v359 = v341 * 2u;
						stack[v359 * 4u + 1u] = bitcast<u32>(v337);
						stack[v359 * 4u + 2u] = bitcast<u32>(v338);
						stack[v359 * 4u + 3u] = bitcast<u32>(v339);
						stack[v359 * 4u + 4u] = bitcast<u32>(v336);
						stack[v359 * 4u + 5u] = 1065353216u;
						stack[v359 * 4u + 6u] = 4294967295u;
						stack[v359 * 4u + 7u] = 0u;
						stack[v359 * 4u + 8u] = 2137108966u;
					}
					let v360 = min(v327, 4u);
					let v361 = (v360 + 1u);
					let v362 = ((v326 + 4294967295u) & v326);
					if (v362 == 0u) {
						v323 = v360;
						v324 = v361;
						v325 = v340;
						break;
					}
					else {
						v321 = v362;
						v322 = v361;
						continue;
					}
				}
				stack[0u] = v324;
				if v325 {
					var v363 = 1u;
					loop {
						let v364 = v363;
						let v365 = v364 * 2u;
						let v366 = stack[v365 * 4u + 5u];
						let v367 = stack[v365 * 4u + 1u];
						let v368 = bitcast<f32>(v367);
						let v369 = stack[v365 * 4u + 2u];
						let v370 = bitcast<f32>(v369);
						let v371 = stack[v365 * 4u + 3u];
						let v372 = bitcast<f32>(v371);
						var v373 = bitcast<f32>(v366);
						var v374 = 0u;
						var v375 = f32();
						loop {
							let v376 = v373;
							let v377 = v374;
							let v378 = v377 * 2u;
							let v379 = stack[v378 * 4u + 1u];
							let v380 = stack[v378 * 4u + 2u];
							let v381 = stack[v378 * 4u + 3u];
							let v382 = (v376 * (1f - min(max((((((v368 * bitcast<f32>(v379)) + (v370 * bitcast<f32>(v380))) + (v372 * bitcast<f32>(v381))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v383 = (v377 + 1u);
							if (v383 == v364) {
								v375 = v382;
								break;
							}
							else {
								v373 = v382;
								v374 = v383;
								continue;
							}
						}
						stack[v365 * 4u + 5u] = bitcast<u32>(v375);
						if (v364 == v323) {
							break;
						}
						else {
							v363 = (v364 + 1u);
							continue;
						}
					}
				}
				let v384 = bitcast<f32>(materials_[v67 + 1u].y);
				let v385 = bitcast<f32>(materials_[v67 + 1u].x);
				let v386 = bitcast<f32>(materials_[v67].x);
				let v387 = 0u * 0x01010101u;
				local1[0u] = v387;
				local1[1u] = v387;
				local1[2u] = v387;
				local1[3u] = v387;
				local1[4u] = v387;
				local1[5u] = v387;
				local1[6u] = v387;
				local1[7u] = v387;
				let v388 = 0u * 0x01010101u;
				local0[0u] = v388;
				local0[1u] = v388;
				local0[2u] = v388;
				local0[3u] = v388;
				local0[4u] = v388;
				local0[5u] = v388;
				local0[6u] = v388;
				local0[7u] = v388;
				let v389 = (v7 * 6.4f);
				let v390 = (v389 * v389);
				let v391 = (v7 * 4.6f);
				let v392 = (1f / v391);
				let v393 = ((v38 + 5u) / 6u);
				let v394 = v37 + u32(i32(((v39 << 2u) * v393)) >> 2u);
				let v395 = v394 * 4u + v6;
				let v396 = (v393 << 2u);
				let v397 = (v61 * 2f);
				let v398 = v37 * 4u + v6;
				var v399 = 0f;
				var v400 = 0f;
				var v401 = 0f;
				var v402 = 0f;
				var v403 = 1u;
				var v404 = 0f;
				var v405 = 0f;
				var v406 = f32();
				var v407 = f32();
				var v408 = f32();
				var v409 = f32();
				var v410 = f32();
				var v411 = f32();
				loop {
					let v412 = v399;
					let v413 = v400;
					let v414 = v401;
					let v415 = v402;
					let v416 = v403;
					let v417 = v404;
					let v418 = v405;
					let v419 = countTrailingZeros(v416);
					let v420 = (v416 != 0u);
					var v421 = 1f;
					var v422 = 0f;
					var v423 = 0f;
					var v424 = 0f;
					var v425 = 0f;
					var v426 = v419;
					if v420 {
						var v427 = v416;
						var v428 = v419;
						var v429 = 0f;
						var v430 = 0f;
						var v431 = 0f;
						var v432 = 0f;
						var v433 = 1f;
						var v434 = u32();
						var v435 = f32();
						var v436 = f32();
						var v437 = f32();
						var v438 = f32();
						var v439 = f32();
						loop {
							let v440 = v427;
							let v441 = v428;
							let v442 = v429;
							let v443 = v430;
							let v444 = v431;
							let v445 = v432;
							let v446 = v433;
							let v447 = countTrailingZeros(v440);
							let v448 = v447 * 2u;
							let v449 = stack[v448 * 4u + 1u];
							let v450 = bitcast<f32>(v449);
							let v451 = stack[v448 * 4u + 2u];
							let v452 = bitcast<f32>(v451);
							let v453 = stack[v448 * 4u + 3u];
							let v454 = bitcast<f32>(v453);
							let v455 = stack[v448 * 4u + 4u];
							let v456 = stack[v448 * 4u + 5u];
							let v457 = bitcast<f32>(v456);
							let v458 = stack[v448 * 4u + 6u];
							let v459 = stack[v448 * 4u + 8u];
							let v460 = bitcast<f32>(v459);
							let v461 = max(bitcast<f32>(v455), 0f);
							let v462 = (1u << v447);
							var v463 = v461;
							var v464 = v446;
							if (v462 != v416) {
								var v465 = (v462 ^ v416);
								var v466 = v461;
								var v467 = v446;
								var v468 = f32();
								var v469 = f32();
								loop {
									let v470 = v465;
									let v471 = v466;
									let v472 = v467;
									let v473 = countTrailingZeros(v470);
									let v474 = v473 * 2u;
									let v475 = stack[v474 * 4u + 1u];
									let v476 = stack[v474 * 4u + 2u];
									let v477 = stack[v474 * 4u + 3u];
									let v478 = stack[v474 * 4u + 4u];
									let v479 = max((-(((v450 * bitcast<f32>(v475)) + (v452 * bitcast<f32>(v476))) + (v454 * bitcast<f32>(v477)))), 0f);
									let v480 = (v471 + (max(bitcast<f32>(v478), 0f) * v479));
									let v481 = select(v472, (v472 * (v479 + 1f)), (v473 > v447));
									let v482 = ((v470 + 4294967295u) & v470);
									if (v482 == 0u) {
										v468 = v480;
										v469 = v481;
										break;
									}
									else {
										v465 = v482;
										v466 = v480;
										v467 = v481;
										continue;
									}
								}
								v463 = v468;
								v464 = v469;
							}
							let v483 = (v457 * v464);
							let v484 = (v463 * 4f);
							let v485 = (v445 + (v461 * v484));
							let v486 = (v444 + (v450 * v484));
							let v487 = (v443 + (v452 * v484));
							let v488 = (v442 + (v454 * v484));
							var v489 = true;
							if (v440 != v416) {
								let v490 = v441 * 2u;
								let v491 = stack[v490 * 4u + 8u];
								let v492 = bitcast<f32>(v491);
								var v493 = bool();
								var v494 = true;
								if (v460 == v492) {
									let v495 = stack[v490 * 4u + 6u];
									var v496 = bool();
									var v497 = true;
									if (v458 != v495) {
										v496 = (v458 < v495);
										v497 = false;
									}
									var v498 = v496;
									if v497 {
										let v499 = stack[v490 * 4u + 1u];
										let v500 = stack[v490 * 4u + 2u];
										let v501 = stack[v490 * 4u + 3u];
										v498 = (((((v450 - bitcast<f32>(v499)) * 0.31f) - (v452 - bitcast<f32>(v500))) + ((v454 - bitcast<f32>(v501)) * 0.57f)) > 0f);
									}
									v493 = v498;
									v494 = false;
								}
								var v502 = v493;
								if v494 {
									v502 = (v460 < v492);
								}
								v489 = v502;
							}
							var v503 = v441;
							if v489 {
								v503 = v447;
							}
							let v504 = ((v440 + 4294967295u) & v440);
							if (v504 == 0u) {
								v434 = v503;
								v435 = v483;
								v436 = v485;
								v437 = v486;
								v438 = v487;
								v439 = v488;
								break;
							}
							else {
								v427 = v504;
								v428 = v503;
								v429 = v488;
								v430 = v487;
								v431 = v486;
								v432 = v485;
								v433 = v483;
								continue;
							}
						}
						v421 = v435;
						v422 = v436;
						v423 = v437;
						v424 = v438;
						v425 = v439;
						v426 = v434;
					}
					var v505 = v417;
					var v506 = v418;
					var v507 = v415;
					var v508 = v414;
					var v509 = v413;
					var v510 = v412;
					if ((v421 > 0.01f) & (v422 < v390)) {
						let v511 = neighbor_count_[v75];
						let v512 = select(v511, 0u, (v511 == 4294967295u));
						let v513 = neighbors_[v78 * 4u];
						let v514 = neighbors_[v78 * 4u + 1u];
						let v515 = neighbors_[v78 * 4u + 2u];
						let v516 = neighbors_[v78 * 4u + 3u];
						var v517 = 0u;
						if v83 {
							let v518 = neighbors_[v395];
							v517 = v518;
						}
						var v519 = 0f;
						var v520 = 0f;
						var v521 = 0f;
						var v522 = 0f;
						var v523 = 0f;
						var v524 = 0f;
						var v525 = 0f;
						var v526 = 0f;
						var v527 = 0f;
						var v528 = 0f;
						var v529 = 0u;
						if (v512 != 0u) {
							var v530 = v513;
							var v531 = v514;
							var v532 = v515;
							var v533 = v516;
							var v534 = 0u;
							var v535 = 1u;
							var v536 = v517;
							var v537 = 0f;
							var v538 = 0f;
							var v539 = 0f;
							var v540 = 0f;
							var v541 = 0f;
							var v542 = 0f;
							var v543 = 0f;
							var v544 = 0f;
							var v545 = 0f;
							var v546 = 0f;
							var v547 = f32();
							var v548 = f32();
							var v549 = f32();
							var v550 = f32();
							var v551 = f32();
							var v552 = f32();
							var v553 = f32();
							var v554 = f32();
							var v555 = f32();
							var v556 = f32();
							var v557 = u32();
							loop {
								let v558 = v530;
								let v559 = v531;
								let v560 = v532;
								let v561 = v533;
								let v562 = v534;
								let v563 = v535;
								let v564 = v536;
								let v565 = v537;
								let v566 = v538;
								let v567 = v539;
								let v568 = v540;
								let v569 = v541;
								let v570 = v542;
								let v571 = v543;
								let v572 = v544;
								let v573 = v545;
								let v574 = v546;
								let v575 = (v558 & 2097151u);
								let v576 = (rotate_in(v559, v558, 11u) & 2097151u);
								let v577 = (v559 >> 10u);
								let v578 = (v560 & 2097151u);
								let v579 = (rotate_in(v561, v560, 11u) & 2097151u);
								let v580 = (v561 >> 10u);
								var v581 = v575;
								var v582 = v576;
								var v583 = v577;
								var v584 = v578;
								var v585 = v579;
								var v586 = v580;
								if (v564 != 0u) {
									v581 = (((v564 << 21u) & 31457280u) | v575);
									v582 = (((v564 << 17u) & 31457280u) | v576);
									v583 = (((v564 << 13u) & 31457280u) | v577);
									v584 = (((v564 << 9u) & 31457280u) | v578);
									v585 = (((v564 << 5u) & 31457280u) | v579);
									v586 = (((v564 << 1u) & 31457280u) | v580);
								}
								let v587 = (v562 + 6u);
								let v588 = (v587 < v512);
								let v589 = (!v588);
								var v590 = v558;
								var v591 = v559;
								var v592 = v560;
								var v593 = v561;
								var v594 = v564;
								if v588 {
									let v595 = v78 + (v563 * v39);
									let v596 = neighbors_[v595 * 4u];
									let v597 = neighbors_[v595 * 4u + 1u];
									let v598 = neighbors_[v595 * 4u + 2u];
									let v599 = neighbors_[v595 * 4u + 3u];
									var v600 = 0u;
									if v83 {
										let v601 = v398 + ((v563 + v396) * v39);
										let v602 = neighbors_[v601];
										v600 = v602;
									}
									v590 = v596;
									v591 = v597;
									v592 = v598;
									v593 = v599;
									v594 = v600;
								}
								let v603 = v42 + v581;
								let v604 = pressure_point_[v603];
								let v605 = (bitcast<f32>(v604.x) - v57);
								let v606 = (bitcast<f32>(v604.y) - v58);
								let v607 = (bitcast<f32>(v604.z) - v59);
								let v608 = min(max((1f - (v392 * sqrt(max((v422 + (((v605 * (v423 + v605)) + (v606 * (v424 + v606))) + (v607 * (v425 + v607)))), 0f)))), 0f), 1f);
								let v609 = (0.5f - v608);
								let v610 = ((v609 * ((v609 * ((v609 * ((v609 * ((v609 * ((v609 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v611 = ((v608 * v608) * v610);
								let v612 = ((v61 * v611) + (bitcast<f32>(v604.w) * v611));
								let v613 = v42 + v582;
								let v614 = pressure_point_[v613];
								let v615 = (bitcast<f32>(v614.x) - v57);
								let v616 = (bitcast<f32>(v614.y) - v58);
								let v617 = (bitcast<f32>(v614.z) - v59);
								let v618 = min(max((1f - (v392 * sqrt(max((v422 + (((v615 * (v423 + v615)) + (v616 * (v424 + v616))) + (v617 * (v425 + v617)))), 0f)))), 0f), 1f);
								let v619 = (0.5f - v618);
								let v620 = ((v619 * ((v619 * ((v619 * ((v619 * ((v619 * ((v619 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v621 = ((v618 * v618) * v620);
								let v622 = ((v61 * v621) + (bitcast<f32>(v614.w) * v621));
								let v623 = v42 + v583;
								let v624 = pressure_point_[v623];
								let v625 = (bitcast<f32>(v624.x) - v57);
								let v626 = (bitcast<f32>(v624.y) - v58);
								let v627 = (bitcast<f32>(v624.z) - v59);
								let v628 = min(max((1f - (v392 * sqrt(max((v422 + (((v625 * (v423 + v625)) + (v626 * (v424 + v626))) + (v627 * (v425 + v627)))), 0f)))), 0f), 1f);
								let v629 = (0.5f - v628);
								let v630 = ((v629 * ((v629 * ((v629 * ((v629 * ((v629 * ((v629 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v631 = ((v628 * v628) * v630);
								let v632 = ((v61 * v631) + (bitcast<f32>(v624.w) * v631));
								let v633 = v42 + v584;
								let v634 = pressure_point_[v633];
								let v635 = (bitcast<f32>(v634.x) - v57);
								let v636 = (bitcast<f32>(v634.y) - v58);
								let v637 = (bitcast<f32>(v634.z) - v59);
								let v638 = min(max((1f - (v392 * sqrt(max((v422 + (((v635 * (v423 + v635)) + (v636 * (v424 + v636))) + (v637 * (v425 + v637)))), 0f)))), 0f), 1f);
								let v639 = (0.5f - v638);
								let v640 = ((v639 * ((v639 * ((v639 * ((v639 * ((v639 * ((v639 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v641 = ((v638 * v638) * v640);
								let v642 = ((v61 * v641) + (bitcast<f32>(v634.w) * v641));
								let v643 = v42 + v585;
								let v644 = pressure_point_[v643];
								let v645 = (bitcast<f32>(v644.x) - v57);
								let v646 = (bitcast<f32>(v644.y) - v58);
								let v647 = (bitcast<f32>(v644.z) - v59);
								let v648 = min(max((1f - (v392 * sqrt(max((v422 + (((v645 * (v423 + v645)) + (v646 * (v424 + v646))) + (v647 * (v425 + v647)))), 0f)))), 0f), 1f);
								let v649 = (0.5f - v648);
								let v650 = ((v649 * ((v649 * ((v649 * ((v649 * ((v649 * ((v649 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v651 = ((v648 * v648) * v650);
								let v652 = ((v61 * v651) + (bitcast<f32>(v644.w) * v651));
								let v653 = v42 + v586;
								let v654 = pressure_point_[v653];
								let v655 = (bitcast<f32>(v654.x) - v57);
								let v656 = (bitcast<f32>(v654.y) - v58);
								let v657 = (bitcast<f32>(v654.z) - v59);
								let v658 = min(max((1f - (v392 * sqrt(max((v422 + (((v655 * (v423 + v655)) + (v656 * (v424 + v656))) + (v657 * (v425 + v657)))), 0f)))), 0f), 1f);
								let v659 = (0.5f - v658);
								let v660 = ((v659 * ((v659 * ((v659 * ((v659 * ((v659 * ((v659 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v661 = ((v658 * v658) * v660);
								let v662 = ((((((v570 + v611) + v621) + v631) + v641) + v651) + v661);
								let v663 = ((((((v571 + (v605 * v611)) + (v615 * v621)) + (v625 * v631)) + (v635 * v641)) + (v645 * v651)) + (v655 * v661));
								let v664 = ((((((v572 + (v606 * v611)) + (v616 * v621)) + (v626 * v631)) + (v636 * v641)) + (v646 * v651)) + (v656 * v661));
								let v665 = ((((((v573 + (v607 * v611)) + (v617 * v621)) + (v627 * v631)) + (v637 * v641)) + (v647 * v651)) + (v657 * v661));
								let v666 = ((((((v574 + (v611 * 0f)) + (v621 * 0f)) + (v631 * 0f)) + (v641 * 0f)) + (v651 * 0f)) + (v661 * 0f));
								let v667 = ((v61 * v661) + (bitcast<f32>(v654.w) * v661));
								let v668 = ((((((v569 + v612) + v622) + v632) + v642) + v652) + v667);
								let v669 = ((((((v568 + (v605 * v612)) + (v615 * v622)) + (v625 * v632)) + (v635 * v642)) + (v645 * v652)) + (v655 * v667));
								let v670 = ((((((v567 + (v606 * v612)) + (v616 * v622)) + (v626 * v632)) + (v636 * v642)) + (v646 * v652)) + (v656 * v667));
								let v671 = ((((((v566 + (v607 * v612)) + (v617 * v622)) + (v627 * v632)) + (v637 * v642)) + (v647 * v652)) + (v657 * v667));
								let v672 = ((((((v565 + (v612 * 0f)) + (v622 * 0f)) + (v632 * 0f)) + (v642 * 0f)) + (v652 * 0f)) + (v667 * 0f));
								if v589 {
									v547 = v662;
									v548 = v663;
									v549 = v664;
									v550 = v665;
									v551 = v666;
									v552 = v668;
									v553 = v669;
									v554 = v670;
									v555 = v671;
									v556 = v672;
									v557 = v587;
									break;
								}
								else {
									v530 = v590;
									v531 = v591;
									v532 = v592;
									v533 = v593;
									v534 = v587;
									v535 = (v563 + 1u);
									v536 = v594;
									v537 = v672;
									v538 = v671;
									v539 = v670;
									v540 = v669;
									v541 = v668;
									v542 = v662;
									v543 = v663;
									v544 = v664;
									v545 = v665;
									v546 = v666;
									continue;
								}
							}
							v519 = v551;
							v520 = v550;
							v521 = v549;
							v522 = v548;
							v523 = v547;
							v524 = v552;
							v525 = v553;
							v526 = v554;
							v527 = v555;
							v528 = v556;
							v529 = v557;
						}
						let v673 = max((1f - (sqrt(v422) / v391)), 0f);
						let v674 = (0.5f - v673);
						let v675 = ((v674 * ((v674 * ((v674 * ((v674 * ((v674 * ((v674 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v676 = (((v673 * v673) * v675) * (v386 * (1f - f32(i32((v529 - v512))))));
						let v677 = (v524 + (v397 * v676));
						let v678 = (v417 + (v421 * v525));
						let v679 = (v415 + (v421 * v526));
						let v680 = (v414 + (v421 * v527));
						if v420 {
							let v681 = (v421 * 2f);
							var v682 = v416;
							loop {
								let v683 = v682;
								let v684 = countTrailingZeros(v683);
								let v685 = v684 * 2u;
								let v686 = stack[v685 * 4u + 1u];
								let v687 = bitcast<f32>(v686);
								let v688 = stack[v685 * 4u + 2u];
								let v689 = bitcast<f32>(v688);
								let v690 = stack[v685 * 4u + 3u];
								let v691 = bitcast<f32>(v690);
								let v692 = stack[v685 * 4u + 4u];
								let v693 = (v681 * (select(0f, v528, (v684 == v426)) + ((((v525 * v687) + (v526 * v689)) + (v527 * v691)) + (v677 * max(bitcast<f32>(v692), 0f)))));
								let v694 = local0[v684 + 3u];
								local0[v684 + 3u] = bitcast<u32>((bitcast<f32>(v694) + v693));
								let v695 = (1u << v684);
								if (v695 != v416) {
									var v696 = (v695 ^ v416);
									loop {
										let v697 = v696;
										let v698 = countTrailingZeros(v697);
										let v699 = v698 * 2u;
										let v700 = stack[v699 * 4u + 1u];
										let v701 = stack[v699 * 4u + 2u];
										let v702 = stack[v699 * 4u + 3u];
										let v703 = local0[v698 + 3u];
										local0[v698 + 3u] = bitcast<u32>((bitcast<f32>(v703) + (v693 * max((-(((v687 * bitcast<f32>(v700)) + (v689 * bitcast<f32>(v701))) + (v691 * bitcast<f32>(v702)))), 0f))));
										let v704 = ((v697 + 4294967295u) & v697);
										if (v704 == 0u) {
											break;
										}
										else {
											v696 = v704;
											continue;
										}
									}
								}
								let v705 = ((v683 + 4294967295u) & v683);
								if (v705 == 0u) {
									break;
								}
								else {
									v682 = v705;
									continue;
								}
							}
						}
						let v706 = (v523 + v676);
						let v707 = (v418 + (v421 * v522));
						let v708 = (v413 + (v421 * v521));
						let v709 = (v412 + (v421 * v520));
						if v420 {
							let v710 = (v421 * 2f);
							var v711 = v416;
							loop {
								let v712 = v711;
								let v713 = countTrailingZeros(v712);
								let v714 = v713 * 2u;
								let v715 = stack[v714 * 4u + 1u];
								let v716 = bitcast<f32>(v715);
								let v717 = stack[v714 * 4u + 2u];
								let v718 = bitcast<f32>(v717);
								let v719 = stack[v714 * 4u + 3u];
								let v720 = bitcast<f32>(v719);
								let v721 = stack[v714 * 4u + 4u];
								let v722 = (v710 * (select(0f, v519, (v713 == v426)) + ((((v522 * v716) + (v521 * v718)) + (v520 * v720)) + (v706 * max(bitcast<f32>(v721), 0f)))));
								let v723 = local1[v713 + 3u];
								local1[v713 + 3u] = bitcast<u32>((bitcast<f32>(v723) + v722));
								let v724 = (1u << v713);
								if (v724 != v416) {
									var v725 = (v724 ^ v416);
									loop {
										let v726 = v725;
										let v727 = countTrailingZeros(v726);
										let v728 = v727 * 2u;
										let v729 = stack[v728 * 4u + 1u];
										let v730 = stack[v728 * 4u + 2u];
										let v731 = stack[v728 * 4u + 3u];
										let v732 = local1[v727 + 3u];
										local1[v727 + 3u] = bitcast<u32>((bitcast<f32>(v732) + (v722 * max((-(((v716 * bitcast<f32>(v729)) + (v718 * bitcast<f32>(v730))) + (v720 * bitcast<f32>(v731)))), 0f))));
										let v733 = ((v726 + 4294967295u) & v726);
										if (v733 == 0u) {
											break;
										}
										else {
											v725 = v733;
											continue;
										}
									}
								}
								let v734 = ((v712 + 4294967295u) & v712);
								if (v734 == 0u) {
									break;
								}
								else {
									v711 = v734;
									continue;
								}
							}
						}
						v505 = v678;
						v506 = v707;
						v507 = v679;
						v508 = v680;
						v509 = v708;
						v510 = v709;
					}
					let v735 = (v416 + 1u);
					if ((v735 >> v324) != 0u) {
						v406 = v505;
						v407 = v506;
						v408 = v507;
						v409 = v508;
						v410 = v509;
						v411 = v510;
						break;
					}
					else {
						v399 = v510;
						v400 = v509;
						v401 = v508;
						v402 = v507;
						v403 = v735;
						v404 = v505;
						v405 = v506;
						continue;
					}
				}
				let v736 = ((v74 * 0.5f) / v7);
				local0[1u] = bitcast<u32>(v408);
				local0[2u] = bitcast<u32>(v409);
				local1[1u] = bitcast<u32>(v410);
				local1[2u] = bitcast<u32>(v411);
				local0[0u] = bitcast<u32>(v406);
				local1[0u] = bitcast<u32>(v407);
				var v737 = 0u;
				var v738 = ((-v229) - (v736 * v409));
				var v739 = ((-v228) - (v736 * v408));
				var v740 = ((-v227) - (v736 * v406));
				var v741 = (v226 + (v736 * v411));
				var v742 = (v225 + (v736 * v410));
				var v743 = (v224 + (v736 * v407));
				var v744 = f32();
				var v745 = f32();
				var v746 = f32();
				var v747 = f32();
				var v748 = f32();
				var v749 = f32();
				loop {
					let v750 = v737;
					let v751 = v738;
					let v752 = v739;
					let v753 = v740;
					let v754 = v741;
					let v755 = v742;
					let v756 = v743;
					let v757 = v750 * 2u;
					let v758 = stack[v757 * 4u + 1u];
					let v759 = bitcast<f32>(v758);
					let v760 = stack[v757 * 4u + 2u];
					let v761 = bitcast<f32>(v760);
					let v762 = stack[v757 * 4u + 3u];
					let v763 = bitcast<f32>(v762);
					let v764 = local0[v750 + 3u];
					let v765 = (v736 * bitcast<f32>(v764));
					let v766 = (v753 + (v759 * v765));
					let v767 = (v752 + (v761 * v765));
					let v768 = (v751 + (v763 * v765));
					let v769 = local1[v750 + 3u];
					let v770 = (v736 * bitcast<f32>(v769));
					let v771 = (v756 - (v759 * v770));
					let v772 = (v755 - (v761 * v770));
					let v773 = (v754 - (v763 * v770));
					if (v750 == v323) {
						v744 = v766;
						v745 = v767;
						v746 = v768;
						v747 = v771;
						v748 = v772;
						v749 = v773;
						break;
					}
					else {
						v737 = (v750 + 1u);
						v738 = v768;
						v739 = v767;
						v740 = v766;
						v741 = v773;
						v742 = v772;
						v743 = v771;
						continue;
					}
				}
				let v774 = (v73 * v384);
				let v775 = (v40 * v40);
				let v776 = ((v8 * v775) / (v52 * v385));
				let v777 = (v744 + (v397 * v747));
				let v778 = (v745 + (v397 * v748));
				let v779 = (v746 + (v397 * v749));
				var v780 = f32();
				var v781 = true;
				if (!(v231 > 0f)) {
					let v782 = (1f / v775);
					let v783 = (((v230 - (sqrt(((v779 * v779) + ((v777 * v777) + (v778 * v778)))) * 2f)) - (((v41 * 2f) * v782) / v52)) - (max((v230 - (((v52 * 12f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))) * v782)), 0f) * 0.11f));
					v780 = ((min(max((2f - (sqrt(((v749 * v749) + ((v747 * v747) + (v748 * v748)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v783, 0f));
					v781 = false;
				}
				var v784 = v780;
				if v781 {
					v784 = (min((0.4f / (sqrt(((v749 * v749) + ((v747 * v747) + (v748 * v748)))) + 1e-06f)), 1f) * (-v231));
				}
				let v785 = (v784 * 2f);
				let v786 = max(v784, 0f);
				let v787 = (abs(v61) + 1e-12f);
				let v788 = max(v230, 0f);
				let v789 = (v736 * 2f);
				let v790 = (v788 + 1e-12f);
				let v791 = (v788 * v776);
				let v792 = (v25 + ((v29 * v317) - (v30 * v316)));
				let v793 = (v26 + ((v30 * v315) - (v28 * v317)));
				let v794 = (v27 + ((v28 * v316) - (v29 * v315)));
				let v795 = (v64 - v792);
				let v796 = (v65 - v793);
				let v797 = (v66 - v794);
				let v798 = ((sqrt(((v797 * v797) + ((v795 * v795) + (v796 * v796)))) * 0.003f) + (v774 / v7));
				var v799 = 0u;
				var v800 = (v776 * (v746 + (v749 * v785)));
				var v801 = (v776 * (v745 + (v748 * v785)));
				var v802 = (v776 * (v744 + (v747 * v785)));
				var v803 = u32();
				var v804 = f32();
				var v805 = f32();
				var v806 = f32();
				loop {
					let v807 = v799;
					let v808 = v800;
					let v809 = v801;
					let v810 = v802;
					let v811 = v807 * 2u;
					let v812 = stack[v811 * 4u + 1u];
					let v813 = bitcast<f32>(v812);
					let v814 = stack[v811 * 4u + 2u];
					let v815 = bitcast<f32>(v814);
					let v816 = stack[v811 * 4u + 3u];
					let v817 = bitcast<f32>(v816);
					let v818 = stack[v811 * 4u + 4u];
					let v819 = stack[v811 * 4u + 5u];
					let v820 = bitcast<f32>(v819);
					let v821 = stack[v811 * 4u + 6u];
					let v822 = min(max(((1.25f - ((bitcast<f32>(v818) * 0.5f) / v7)) * 1.3333334f), 0f), 1f);
					let v823 = ((v786 * ((((v777 * v813) + (v778 * v815)) + (v779 * v817)) * (v776 * (v822 * ((v820 * 0.6666666f) * v822))))) / v787);
					let v824 = (v810 + (v813 * v823));
					let v825 = (v809 + (v815 * v823));
					let v826 = (v808 + (v817 * v823));
					let v827 = ((((v747 * v813) + (v748 * v815)) + (v749 * v817)) * ((v785 * v820) * v822));
					let v828 = local0[v807 + 3u];
					let v829 = ((v776 * ((v736 * bitcast<f32>(v828)) + v827)) + v823);
					let v830 = (v821 != 4294967295u);
					var v831 = (-1f);
					if v830 {
						let v832 = local1[v807 + 3u];
						let v833 = ((v827 / v790) + (v789 * bitcast<f32>(v832)));
						let v834 = (v791 * bitcast<f32>(materials_[v67 + 1u].x));
						let v835 = (v822 > 0.5f);
						let v836 = v35 + v821 * 27u;
						let v837 = colliders_[v836 + 24u];
						let v838 = bitcast<f32>(v837.z);
						if (!(v838 == 0f)) {
							let v839 = colliders_[v836 + 25u];
							if (!(bitcast<f32>(v839.y) > 0f)) {
								let v840 = (-v833);
								let v841 = (v813 * v840);
								let v842 = (v815 * v840);
								let v843 = (v817 * v840);
								let v844 = colliders_[v836 + 21u];
								let v845 = colliders_[v836 + 22u];
								let v846 = (v57 - bitcast<f32>(v844.w));
								let v847 = (v58 - bitcast<f32>(v845.x));
								let v848 = (v59 - bitcast<f32>(v845.y));
								let v849 = (1f / v838);
								let v850 = (v849 * ((v843 * v847) - (v842 * v848)));
								let v851 = (v849 * ((v841 * v848) - (v843 * v846)));
								let v852 = (v849 * ((v842 * v846) - (v841 * v847)));
								let v853 = v36 * 2u + v821 * 31u;
								let v854 = wide_from_float(min(max((v841 * 16777216f), (-1e+15f)), 1e+15f));
								let v855 = u32(atomicAdd(&impulse_sums_[v853 * 2u + 16u], i32(v854.x)));
								let v856 = (u32((v855 > (v854.x ^ 4294967295u))) + vec2u(v854.y >> 0u, 0u).x);
								if (v856 != 0u) {
									atomicAdd(&impulse_sums_[v853 * 2u + 17u], i32(v856));
								}
								let v857 = wide_from_float(min(max((v842 * 16777216f), (-1e+15f)), 1e+15f));
								let v858 = u32(atomicAdd(&impulse_sums_[v853 * 2u + 18u], i32(v857.x)));
								let v859 = (u32((v858 > (v857.x ^ 4294967295u))) + vec2u(v857.y >> 0u, 0u).x);
								if (v859 != 0u) {
									atomicAdd(&impulse_sums_[v853 * 2u + 19u], i32(v859));
								}
								let v860 = wide_from_float(min(max((v843 * 16777216f), (-1e+15f)), 1e+15f));
								let v861 = u32(atomicAdd(&impulse_sums_[v853 * 2u + 20u], i32(v860.x)));
								let v862 = (u32((v861 > (v860.x ^ 4294967295u))) + vec2u(v860.y >> 0u, 0u).x);
								if (v862 != 0u) {
									atomicAdd(&impulse_sums_[v853 * 2u + 21u], i32(v862));
								}
								let v863 = wide_from_float(min(max((v850 * 16777216f), (-1e+15f)), 1e+15f));
								let v864 = u32(atomicAdd(&impulse_sums_[v853 * 2u + 22u], i32(v863.x)));
								let v865 = (u32((v864 > (v863.x ^ 4294967295u))) + vec2u(v863.y >> 0u, 0u).x);
								if (v865 != 0u) {
									atomicAdd(&impulse_sums_[v853 * 2u + 23u], i32(v865));
								}
								let v866 = wide_from_float(min(max((v851 * 16777216f), (-1e+15f)), 1e+15f));
								let v867 = u32(atomicAdd(&impulse_sums_[v853 * 2u + 24u], i32(v866.x)));
								let v868 = (u32((v867 > (v866.x ^ 4294967295u))) + vec2u(v866.y >> 0u, 0u).x);
								if (v868 != 0u) {
									atomicAdd(&impulse_sums_[v853 * 2u + 25u], i32(v868));
								}
								let v869 = wide_from_float(min(max((v852 * 16777216f), (-1e+15f)), 1e+15f));
								let v870 = u32(atomicAdd(&impulse_sums_[v853 * 2u + 26u], i32(v869.x)));
								let v871 = (u32((v870 > (v869.x ^ 4294967295u))) + vec2u(v869.y >> 0u, 0u).x);
								if (v871 != 0u) {
									atomicAdd(&impulse_sums_[v853 * 2u + 27u], i32(v871));
								}
								let v872 = wide_from_float(min(max((v833 * 16777216f), (-1e+15f)), 1e+15f));
								let v873 = u32(atomicAdd(&impulse_sums_[v853 * 2u + 28u], i32(v872.x)));
								let v874 = (u32((v873 > (v872.x ^ 4294967295u))) + vec2u(v872.y >> 0u, 0u).x);
								if (v874 != 0u) {
									atomicAdd(&impulse_sums_[v853 * 2u + 29u], i32(v874));
								}
								let v875 = wide_from_float(min(max(((v833 * v834) * 16777216f), (-1e+15f)), 1e+15f));
								let v876 = u32(atomicAdd(&impulse_sums_[v853 * 2u + 30u], i32(v875.x)));
								let v877 = (u32((v876 > (v875.x ^ 4294967295u))) + vec2u(v875.y >> 0u, 0u).x);
								if (v877 != 0u) {
									atomicAdd(&impulse_sums_[v853 * 2u + 31u], i32(v877));
								}
								if v835 {
									atomicMax(&impulse_sums_[v853 * 2u + 54u], i32(bitcast<u32>((1f / max(v834, 1e-20f)))));
								}
							}
						}
						let v878 = colliders_[v836 + 24u];
						v831 = bitcast<f32>(v878.x);
					}
					let v879 = (((v795 * v813) + (v796 * v815)) + (v797 * v817));
					var v880 = f32();
					var v881 = f32();
					var v882 = f32();
					var v883 = true;
					if (!(v831 < 0f)) {
						let v884 = ((v795 - (v813 * v879)) * 0.3f);
						let v885 = ((v796 - (v815 * v879)) * 0.3f);
						let v886 = ((v797 - (v817 * v879)) * 0.3f);
						let v887 = (max(v829, 0f) * v831);
						let v888 = ((v886 * v886) + ((v884 * v884) + (v885 * v885)));
						var v889 = v886;
						var v890 = v885;
						var v891 = v884;
						if (v888 > (v887 * v887)) {
							let v892 = (v887 * inverseSqrt(v888));
							v889 = (v886 * v892);
							v890 = (v885 * v892);
							v891 = (v884 * v892);
						}
						v880 = v889;
						v881 = v890;
						v882 = v891;
						v883 = false;
					}
					var v893 = v882;
					var v894 = v881;
					var v895 = v880;
					if v883 {
						let v896 = min(((v8 * (v798 * (v820 * v822))) / v52), 0.3f);
						v893 = (v795 * v896);
						v894 = (v796 * v896);
						v895 = (v797 * v896);
					}
					var v897 = 0f;
					if v830 {
						let v898 = v35 + v821 * 27u;
						let v899 = colliders_[v898 + 24u];
						v897 = select(v822, 0f, (v899.w == 4294967295u));
					}
					let v900 = (v879 * (v897 * (-0.02f)));
					let v901 = ((v813 * v900) - v893);
					let v902 = ((v815 * v900) - v894);
					let v903 = ((v817 * v900) - v895);
					let v904 = (v824 + v901);
					let v905 = (v825 + v902);
					let v906 = (v826 + v903);
					let v907 = bitcast<f32>(materials_[v67 + 1u].x);
					let v908 = (v907 * ((v813 * v829) + v901));
					let v909 = (v907 * ((v815 * v829) + v902));
					let v910 = (v907 * ((v817 * v829) + v903));
					if v830 {
						let v911 = v35 + v821 * 27u;
						let v912 = colliders_[v911 + 24u];
						let v913 = bitcast<f32>(v912.z);
						if (!(v913 == 0f)) {
							if (!(((v910 * v910) + ((v908 * v908) + (v909 * v909))) == 0f)) {
								let v914 = colliders_[v911 + 21u];
								let v915 = colliders_[v911 + 22u];
								let v916 = (v57 - bitcast<f32>(v914.w));
								let v917 = (v58 - bitcast<f32>(v915.x));
								let v918 = (v59 - bitcast<f32>(v915.y));
								let v919 = (1f / v913);
								let v920 = (v919 * ((v909 * v918) - (v910 * v917)));
								let v921 = (v919 * ((v910 * v916) - (v908 * v918)));
								let v922 = (v919 * ((v908 * v917) - (v909 * v916)));
								let v923 = v36 * 2u + v821 * 31u;
								let v924 = wide_from_float(min(max((v908 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v925 = u32(atomicAdd(&impulse_sums_[v923 * 2u], i32(v924.x)));
								let v926 = (u32((v925 > (v924.x ^ 4294967295u))) + vec2u(v924.y >> 0u, 0u).x);
								if (v926 != 0u) {
									atomicAdd(&impulse_sums_[v923 * 2u + 1u], i32(v926));
								}
								let v927 = wide_from_float(min(max((v909 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v928 = u32(atomicAdd(&impulse_sums_[v923 * 2u + 2u], i32(v927.x)));
								let v929 = (u32((v928 > (v927.x ^ 4294967295u))) + vec2u(v927.y >> 0u, 0u).x);
								if (v929 != 0u) {
									atomicAdd(&impulse_sums_[v923 * 2u + 3u], i32(v929));
								}
								let v930 = wide_from_float(min(max((v910 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v931 = u32(atomicAdd(&impulse_sums_[v923 * 2u + 4u], i32(v930.x)));
								let v932 = (u32((v931 > (v930.x ^ 4294967295u))) + vec2u(v930.y >> 0u, 0u).x);
								if (v932 != 0u) {
									atomicAdd(&impulse_sums_[v923 * 2u + 5u], i32(v932));
								}
								let v933 = wide_from_float(min(max((v920 * 16777216f), (-1e+15f)), 1e+15f));
								let v934 = u32(atomicAdd(&impulse_sums_[v923 * 2u + 6u], i32(v933.x)));
								let v935 = (u32((v934 > (v933.x ^ 4294967295u))) + vec2u(v933.y >> 0u, 0u).x);
								if (v935 != 0u) {
									atomicAdd(&impulse_sums_[v923 * 2u + 7u], i32(v935));
								}
								let v936 = wide_from_float(min(max((v921 * 16777216f), (-1e+15f)), 1e+15f));
								let v937 = u32(atomicAdd(&impulse_sums_[v923 * 2u + 8u], i32(v936.x)));
								let v938 = (u32((v937 > (v936.x ^ 4294967295u))) + vec2u(v936.y >> 0u, 0u).x);
								if (v938 != 0u) {
									atomicAdd(&impulse_sums_[v923 * 2u + 9u], i32(v938));
								}
								let v939 = wide_from_float(min(max((v922 * 16777216f), (-1e+15f)), 1e+15f));
								let v940 = u32(atomicAdd(&impulse_sums_[v923 * 2u + 10u], i32(v939.x)));
								let v941 = (u32((v940 > (v939.x ^ 4294967295u))) + vec2u(v939.y >> 0u, 0u).x);
								if (v941 != 0u) {
									atomicAdd(&impulse_sums_[v923 * 2u + 11u], i32(v941));
								}
							}
						}
					}
					if (v897 > 0f) {
						let v942 = (v897 * bitcast<f32>(materials_[v67 + 1u].x));
						let v943 = v35 + v821 * 27u;
						let v944 = colliders_[v943 + 24u];
						if (v944.w != 4294967295u) {
							let v945 = (v57 - bitcast<f32>(u32()));
							let v946 = (v58 - bitcast<f32>(u32()));
							let v947 = (v59 - bitcast<f32>(u32()));
							let v948 = ((v817 * v946) - (v815 * v947));
							let v949 = ((v813 * v947) - (v817 * v945));
							let v950 = ((v815 * v945) - (v813 * v946));
							let v951 = ((v948 * (((bitcast<f32>(u32()) * v948) + (v949 * bitcast<f32>(u32()))) + (v950 * bitcast<f32>(u32())))) + (v949 * (((bitcast<f32>(u32()) * v948) + (v949 * bitcast<f32>(u32()))) + (v950 * bitcast<f32>(u32())))));
							let v952 = v36 * 2u + v821 * 31u;
							let v953 = max(((v942 * (bitcast<f32>(u32()) + (v951 + (v950 * (((v948 * bitcast<f32>(u32())) + (v949 * bitcast<f32>(u32()))) + (v950 * bitcast<f32>(u32()))))))) * 16777216f), (-1e+15f));
							let v954 = wide_from_float(min(v953, 1e+15f));
							let v955 = u32(atomicAdd(&impulse_sums_[v952 * 2u + 12u], i32(v954.x)));
							let v956 = (u32((v955 > (v954.x ^ 4294967295u))) + vec2u(v954.y >> 0u, 0u).x);
							if (v956 != 0u) {
								atomicAdd(&impulse_sums_[v952 * 2u + 13u], i32(v956));
							}
							let v957 = wide_from_float(min(max((v942 * 16777216f), (-1e+15f)), 1e+15f));
							let v958 = u32(atomicAdd(&impulse_sums_[v952 * 2u + 14u], i32(v957.x)));
							let v959 = (u32((v958 > (v957.x ^ 4294967295u))) + vec2u(v957.y >> 0u, 0u).x);
							if (v959 != 0u) {
								atomicAdd(&impulse_sums_[v952 * 2u + 15u], i32(v959));
							}
						}
					}
					let v960 = (v807 + 1u);
					let v961 = stack[0u];
					if (v960 >= v961) {
						v803 = v961;
						v804 = v904;
						v805 = v905;
						v806 = v906;
						break;
					}
					else {
						v799 = v960;
						v800 = v906;
						v801 = v905;
						v802 = v904;
						continue;
					}
				}
				let v962 = (v64 + (v277 + v804));
				let v963 = (v65 + (v278 + v805));
				let v964 = (v66 + (v279 + v806));
				var v965 = v962;
				var v966 = v963;
				var v967 = v964;
				if v72 {
					var v968 = v964;
					var v969 = v963;
					var v970 = v962;
					if ((bitcast<f32>(materials_[v67 + 1u].y) > 5e-06f) & (v803 != 0u)) {
						let v971 = (v7 * v52);
						var v972 = v803;
						var v973 = 0u;
						var v974 = v964;
						var v975 = v963;
						var v976 = v962;
						var v977 = f32();
						var v978 = f32();
						var v979 = f32();
						loop {
							let v980 = v972;
							let v981 = v973;
							let v982 = v974;
							let v983 = v975;
							let v984 = v976;
							let v985 = v981 * 2u;
							let v986 = stack[v985 * 4u + 1u];
							let v987 = bitcast<f32>(v986);
							let v988 = stack[v985 * 4u + 2u];
							let v989 = bitcast<f32>(v988);
							let v990 = stack[v985 * 4u + 3u];
							let v991 = bitcast<f32>(v990);
							let v992 = stack[v985 * 4u + 4u];
							let v993 = bitcast<f32>(v992);
							let v994 = stack[v985 * 4u + 5u];
							let v995 = bitcast<f32>(v994);
							let v996 = stack[v985 * 4u + 6u];
							let v997 = ((((v984 - v792) * v987) + ((v983 - v793) * v989)) + ((v982 - v794) * v991));
							var v998 = v980;
							var v999 = v984;
							var v1000 = v983;
							var v1001 = v982;
							if (!((v997 <= 0f) | (materials_[v67 + 4u].x != 0u))) {
								let v1002 = (v996 == 4294967295u);
								let v1003 = (!v1002);
								var v1004 = v1002;
								if v1003 {
									let v1005 = v35 + v996 * 27u;
									let v1006 = colliders_[v1005 + 24u];
									v1004 = (!(bitcast<f32>(v1006.x) >= 0f));
								}
								var v1007 = v982;
								var v1008 = v983;
								var v1009 = v984;
								var v1010 = v980;
								if v1004 {
									let v1011 = ((v8 * (((v995 * min(max(((1.6f - (v993 / v52)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v67 + 1u].y))) / v971);
									let v1012 = (v1011 / (v1011 + 1f));
									let v1013 = (bitcast<f32>(materials_[v67 + 1u].x) * (v1012 * (-v997)));
									let v1014 = (v987 * v1013);
									let v1015 = (v989 * v1013);
									let v1016 = (v991 * v1013);
									var v1017 = false;
									if v1003 {
										let v1018 = v35 + v996 * 27u;
										let v1019 = colliders_[v1018 + 24u];
										let v1020 = bitcast<f32>(v1019.z);
										if (!(v1020 == 0f)) {
											if (!(((v1016 * v1016) + ((v1014 * v1014) + (v1015 * v1015))) == 0f)) {
												let v1021 = colliders_[v1018 + 21u];
												let v1022 = colliders_[v1018 + 22u];
												let v1023 = (v57 - bitcast<f32>(v1021.w));
												let v1024 = (v58 - bitcast<f32>(v1022.x));
												let v1025 = (v59 - bitcast<f32>(v1022.y));
												let v1026 = (1f / v1020);
												let v1027 = (v1026 * ((v1015 * v1025) - (v1016 * v1024)));
												let v1028 = (v1026 * ((v1016 * v1023) - (v1014 * v1025)));
												let v1029 = (v1026 * ((v1014 * v1024) - (v1015 * v1023)));
												let v1030 = v36 * 2u + v996 * 31u;
												let v1031 = wide_from_float(min(max((v1014 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1032 = u32(atomicAdd(&impulse_sums_[v1030 * 2u], i32(v1031.x)));
												let v1033 = (u32((v1032 > (v1031.x ^ 4294967295u))) + vec2u(v1031.y >> 0u, 0u).x);
												if (v1033 != 0u) {
													atomicAdd(&impulse_sums_[v1030 * 2u + 1u], i32(v1033));
												}
												let v1034 = wide_from_float(min(max((v1015 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1035 = u32(atomicAdd(&impulse_sums_[v1030 * 2u + 2u], i32(v1034.x)));
												let v1036 = (u32((v1035 > (v1034.x ^ 4294967295u))) + vec2u(v1034.y >> 0u, 0u).x);
												if (v1036 != 0u) {
													atomicAdd(&impulse_sums_[v1030 * 2u + 3u], i32(v1036));
												}
												let v1037 = wide_from_float(min(max((v1016 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1038 = u32(atomicAdd(&impulse_sums_[v1030 * 2u + 4u], i32(v1037.x)));
												let v1039 = (u32((v1038 > (v1037.x ^ 4294967295u))) + vec2u(v1037.y >> 0u, 0u).x);
												if (v1039 != 0u) {
													atomicAdd(&impulse_sums_[v1030 * 2u + 5u], i32(v1039));
												}
												let v1040 = wide_from_float(min(max((v1027 * 16777216f), (-1e+15f)), 1e+15f));
												let v1041 = u32(atomicAdd(&impulse_sums_[v1030 * 2u + 6u], i32(v1040.x)));
												let v1042 = (u32((v1041 > (v1040.x ^ 4294967295u))) + vec2u(v1040.y >> 0u, 0u).x);
												if (v1042 != 0u) {
													atomicAdd(&impulse_sums_[v1030 * 2u + 7u], i32(v1042));
												}
												let v1043 = wide_from_float(min(max((v1028 * 16777216f), (-1e+15f)), 1e+15f));
												let v1044 = u32(atomicAdd(&impulse_sums_[v1030 * 2u + 8u], i32(v1043.x)));
												let v1045 = (u32((v1044 > (v1043.x ^ 4294967295u))) + vec2u(v1043.y >> 0u, 0u).x);
												if (v1045 != 0u) {
													atomicAdd(&impulse_sums_[v1030 * 2u + 9u], i32(v1045));
												}
												let v1046 = wide_from_float(min(max((v1029 * 16777216f), (-1e+15f)), 1e+15f));
												let v1047 = u32(atomicAdd(&impulse_sums_[v1030 * 2u + 10u], i32(v1046.x)));
												let v1048 = (u32((v1047 > (v1046.x ^ 4294967295u))) + vec2u(v1046.y >> 0u, 0u).x);
												if (v1048 != 0u) {
													atomicAdd(&impulse_sums_[v1030 * 2u + 11u], i32(v1048));
												}
											}
										}
										let v1049 = colliders_[v1018 + 24u];
										v1017 = (v1049.w != 4294967295u);
									}
									if ((v1012 > 0.01f) & v1017) {
										let v1050 = (v1012 * bitcast<f32>(materials_[v67 + 1u].x));
										let v1051 = v35 + v996 * 27u;
										let v1052 = colliders_[v1051 + 24u];
										if (v1052.w != 4294967295u) {
											let v1053 = (v57 - bitcast<f32>(u32()));
											let v1054 = (v58 - bitcast<f32>(u32()));
											let v1055 = (v59 - bitcast<f32>(u32()));
											let v1056 = ((v991 * v1054) - (v989 * v1055));
											let v1057 = ((v987 * v1055) - (v991 * v1053));
											let v1058 = ((v989 * v1053) - (v987 * v1054));
											let v1059 = ((v1056 * (((bitcast<f32>(u32()) * v1056) + (v1057 * bitcast<f32>(u32()))) + (v1058 * bitcast<f32>(u32())))) + (v1057 * (((bitcast<f32>(u32()) * v1056) + (v1057 * bitcast<f32>(u32()))) + (v1058 * bitcast<f32>(u32())))));
											let v1060 = v36 * 2u + v996 * 31u;
											let v1061 = ((v1050 * (bitcast<f32>(u32()) + (v1059 + (v1058 * (((v1056 * bitcast<f32>(u32())) + (v1057 * bitcast<f32>(u32()))) + (v1058 * bitcast<f32>(u32()))))))) * 16777216f);
											let v1062 = wide_from_float(min(max(v1061, (-1e+15f)), 1e+15f));
											let v1063 = u32(atomicAdd(&impulse_sums_[v1060 * 2u + 12u], i32(v1062.x)));
											let v1064 = (u32((v1063 > (v1062.x ^ 4294967295u))) + vec2u(v1062.y >> 0u, 0u).x);
											if (v1064 != 0u) {
												atomicAdd(&impulse_sums_[v1060 * 2u + 13u], i32(v1064));
											}
											let v1065 = wide_from_float(min(max((v1050 * 16777216f), (-1e+15f)), 1e+15f));
											let v1066 = u32(atomicAdd(&impulse_sums_[v1060 * 2u + 14u], i32(v1065.x)));
											let v1067 = (u32((v1066 > (v1065.x ^ 4294967295u))) + vec2u(v1065.y >> 0u, 0u).x);
											if (v1067 != 0u) {
												atomicAdd(&impulse_sums_[v1060 * 2u + 15u], i32(v1067));
											}
										}
									}
									let v1068 = (v997 * v1012);
									let v1069 = stack[0u];
									v1007 = (v982 - (v991 * v1068));
									v1008 = (v983 - (v989 * v1068));
									v1009 = (v984 - (v987 * v1068));
									v1010 = v1069;
								}
								v998 = v1010;
								v999 = v1009;
								v1000 = v1008;
								v1001 = v1007;
							}
							let v1070 = (v981 + 1u);
							if (v1070 >= v998) {
								v977 = v999;
								v978 = v1000;
								v979 = v1001;
								break;
							}
							else {
								v972 = v998;
								v973 = v1070;
								v974 = v1001;
								v975 = v1000;
								v976 = v999;
								continue;
							}
						}
						v968 = v979;
						v969 = v978;
						v970 = v977;
					}
					v965 = v970;
					v966 = v969;
					v967 = v968;
				}
				v280 = v967;
				v281 = v966;
				v282 = v965;
				v283 = false;
			}
			var v1071 = v280;
			var v1072 = v281;
			var v1073 = v282;
			if v283 {
				var v1074 = f32();
				var v1075 = f32();
				var v1076 = true;
				if (!(v231 > 0f)) {
					let v1077 = (v61 * 2f);
					let v1078 = ((v1077 * v226) - v229);
					let v1079 = ((v1077 * v225) - v228);
					let v1080 = ((v1077 * v224) - v227);
					let v1081 = (v40 * v40);
					let v1082 = (1f / v1081);
					let v1083 = (((v230 - (sqrt(((v1078 * v1078) + ((v1079 * v1079) + (v1080 * v1080)))) * 2f)) - (((v41 * 2f) * v1082) / v52)) - (max((v230 - (((v52 * 12f) * sqrt((((v10 * v10) + (v11 * v11)) + (v12 * v12)))) * v1082)), 0f) * 0.11f));
					v1074 = ((min(max((2f - (sqrt(((v226 * v226) + ((v225 * v225) + (v224 * v224)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1083, 0f));
					v1075 = v1081;
					v1076 = false;
				}
				var v1084 = v1075;
				var v1085 = v1074;
				if v1076 {
					v1084 = (v40 * v40);
					v1085 = (min((0.4f / (sqrt(((v226 * v226) + ((v225 * v225) + (v224 * v224)))) + 1e-06f)), 1f) * (-v231));
				}
				let v1086 = (v1085 * 2f);
				let v1087 = (v8 * (v53 * v1084));
				v1071 = (v66 + (v279 + (v1087 * ((v226 * v1086) - v229))));
				v1072 = (v65 + (v278 + (v1087 * ((v225 * v1086) - v228))));
				v1073 = (v64 + (v277 + (v1087 * ((v224 * v1086) - v227))));
			}
			var v1088 = v1071;
			var v1089 = v1072;
			var v1090 = v1073;
			if v72 {
				let v1091 = neighbor_count_[v75];
				var v1092 = v1073;
				var v1093 = v1072;
				var v1094 = v1071;
				if (v1091 == 4294967295u) {
					let v1095 = v44 + v6;
					let v1096 = point_[v1095];
					let v1097 = (v1096.w + 2654435769u);
					let v1098 = (((v1097 >> 16u) ^ v1097) * 2246822507u);
					let v1099 = (((v1098 >> 13u) ^ v1098) * 3266489909u);
					let v1100 = ((v1099 >> 16u) ^ v1099);
					let v1101 = ((v7 * 3e+01f) * 0.577f);
					let v1102 = (v1101 * ((f32((v1100 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v1103 = (v1101 * ((f32(((v1100 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v1104 = (v1101 * ((f32(((v1099 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v1105 = min(max((1f - (((v1071 * v1104) + ((v1073 * v1102) + (v1072 * v1103))) / max(((v1104 * v1104) + ((v1102 * v1102) + (v1103 * v1103))), 1e-30f))), 0f), 1f);
					v1092 = (v1073 + (v1102 * v1105));
					v1093 = (v1072 + (v1103 * v1105));
					v1094 = (v1071 + (v1104 * v1105));
				}
				let v1106 = (v57 + (v8 * v1092));
				let v1107 = (v58 + (v8 * v1093));
				let v1108 = (v59 + (v8 * v1094));
				let v1109 = (v7 * 0.98f);
				var v1110 = v1108;
				var v1111 = v1107;
				var v1112 = v1106;
				var v1113 = v1094;
				var v1114 = v1093;
				var v1115 = v1092;
				if v233 {
					let v1116 = (((v28 * v28) + (v29 * v29)) + (v30 * v30));
					var v1117 = v21;
					var v1118 = v20;
					var v1119 = v19;
					var v1120 = v18;
					var v1121 = v17;
					var v1122 = v16;
					var v1123 = v13;
					var v1124 = v14;
					var v1125 = v15;
					if (!((abs(v9) * v1116) < 1e-20f)) {
						let v1126 = sqrt(v1116);
						let v1127 = (v1126 * (-v9));
						let v1128 = (1f / v1126);
						let v1129 = (v28 * v1128);
						let v1130 = (v29 * v1128);
						let v1131 = (v30 * v1128);
						let v1132 = (abs(v1127) < 0.03f);
						var v1133 = f32();
						var v1134 = true;
						if (!v1132) {
							v1133 = sin(v1127);
							v1134 = false;
						}
						var v1135 = v1133;
						if v1134 {
							v1135 = (v1127 * (1f - ((v1127 * v1127) / 6f)));
						}
						let v1136 = select((1f - cos(v1127)), (v1127 * (v1135 * 0.5f)), v1132);
						let v1137 = ((v15 * v1130) - (v14 * v1131));
						let v1138 = ((v13 * v1131) - (v15 * v1129));
						let v1139 = ((v14 * v1129) - (v13 * v1130));
						let v1140 = ((v18 * v1130) - (v17 * v1131));
						let v1141 = ((v16 * v1131) - (v18 * v1129));
						let v1142 = ((v17 * v1129) - (v16 * v1130));
						let v1143 = ((v21 * v1130) - (v20 * v1131));
						let v1144 = ((v19 * v1131) - (v21 * v1129));
						let v1145 = ((v20 * v1129) - (v19 * v1130));
						v1117 = ((v21 + (v1145 * v1135)) + (((v1129 * v1144) - (v1130 * v1143)) * v1136));
						v1118 = ((v20 + (v1144 * v1135)) + (((v1131 * v1143) - (v1129 * v1145)) * v1136));
						v1119 = ((v19 + (v1143 * v1135)) + (((v1130 * v1145) - (v1131 * v1144)) * v1136));
						v1120 = ((v18 + (v1142 * v1135)) + (((v1129 * v1141) - (v1130 * v1140)) * v1136));
						v1121 = ((v17 + (v1141 * v1135)) + (((v1131 * v1140) - (v1129 * v1142)) * v1136));
						v1122 = ((v16 + (v1140 * v1135)) + (((v1130 * v1142) - (v1131 * v1141)) * v1136));
						v1123 = ((v13 + (v1137 * v1135)) + (((v1130 * v1139) - (v1131 * v1138)) * v1136));
						v1124 = ((v14 + (v1138 * v1135)) + (((v1131 * v1137) - (v1129 * v1139)) * v1136));
						v1125 = ((v15 + (v1139 * v1135)) + (((v1129 * v1138) - (v1130 * v1137)) * v1136));
					}
					let v1146 = (v22 - (v9 * v25));
					let v1147 = (v23 - (v9 * v26));
					let v1148 = (v24 - (v9 * v27));
					let v1149 = (v1106 - v1146);
					let v1150 = (v1107 - v1147);
					let v1151 = (v1108 - v1148);
					let v1152 = ((v1151 * v1125) + ((v1150 * v1124) + (v1149 * v1123)));
					let v1153 = (((v1149 * v1122) + (v1150 * v1121)) + (v1151 * v1120));
					let v1154 = (((v1149 * v1119) + (v1150 * v1118)) + (v1151 * v1117));
					let v1155 = max((v31 - v1109), 0f);
					let v1156 = max((v32 - v1109), 0f);
					let v1157 = max((v33 - v1109), 0f);
					var v1158 = v1108;
					var v1159 = v1107;
					var v1160 = v1106;
					var v1161 = v1094;
					var v1162 = v1093;
					var v1163 = v1092;
					if (((!(abs(v1152) <= v1155)) | (!(abs(v1153) <= v1156))) | (!(abs(v1154) <= v1157))) {
						let v1164 = min(max(v1152, (-v1155)), v1155);
						let v1165 = min(max(v1153, (-v1156)), v1156);
						let v1166 = min(max(v1154, (-v1157)), v1157);
						let v1167 = (((v1123 * v1164) + (v1122 * v1165)) + (v1119 * v1166));
						let v1168 = (((v1124 * v1164) + (v1121 * v1165)) + (v1118 * v1166));
						let v1169 = (((v1125 * v1164) + (v1120 * v1165)) + (v1117 * v1166));
						let v1170 = (v25 + ((v29 * v1169) - (v30 * v1168)));
						let v1171 = (v26 + ((v30 * v1167) - (v28 * v1169)));
						let v1172 = (v27 + ((v28 * v1168) - (v29 * v1167)));
						let v1173 = (v1092 - v1170);
						let v1174 = (v1093 - v1171);
						let v1175 = (v1094 - v1172);
						let v1176 = (select((-0f), 1f, (v1164 == v1152)) * ((v1125 * v1175) + ((v1123 * v1173) + (v1124 * v1174))));
						let v1177 = (select((-0f), 1f, (v1165 == v1153)) * ((v1120 * v1175) + ((v1122 * v1173) + (v1121 * v1174))));
						let v1178 = (select((-0f), 1f, (v1166 == v1154)) * ((v1117 * v1175) + ((v1119 * v1173) + (v1118 * v1174))));
						v1158 = (v1148 + v1169);
						v1159 = (v1147 + v1168);
						v1160 = (v1146 + v1167);
						v1161 = (v1172 + ((v1117 * v1178) + ((v1125 * v1176) + (v1120 * v1177))));
						v1162 = (v1171 + ((v1118 * v1178) + ((v1124 * v1176) + (v1121 * v1177))));
						v1163 = (v1170 + ((v1119 * v1178) + ((v1123 * v1176) + (v1122 * v1177))));
					}
					v1110 = v1158;
					v1111 = v1159;
					v1112 = v1160;
					v1113 = v1161;
					v1114 = v1162;
					v1115 = v1163;
				}
				let v1179 = v44 + v6;
				point_[v1179].x = bitcast<u32>(v1112);
				point_[v1179].y = bitcast<u32>(v1111);
				point_[v1179].z = bitcast<u32>(v1110);
				v1088 = min(max(v1113, (-1e+15f)), 1e+15f);
				v1089 = min(max(v1114, (-1e+15f)), 1e+15f);
				v1090 = min(max(v1115, (-1e+15f)), 1e+15f);
			}
			let v1180 = v45 + v6;
			motion_next_[v1180] = vec4u(bitcast<u32>(v1090), bitcast<u32>(v1089), bitcast<u32>(v1088), v63.w);
		}
	}
}
