@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(40) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(46) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(47) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(48) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(49) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(50) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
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
	var stack: array<u32, 143>;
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
		let v7 = signature_[25u].z;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].z;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].z;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].z;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[24u].x;
					let v30 = v29 * 4u + signature_[17u].z;
					let v31 = v30 + v6;
					let v32 = near_colliders_[v31];
					v28 = v32;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v33 = v9;
		var v34 = v8;
		if v10 {
			let v35 = signature_[22u].z;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = signature_[16u].z;
			let v38 = v37 * 4u + v34;
			let v39 = neighbor_count_[v38];
			var v40 = u32();
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = false;
			var v45 = true;
			if ((v39 & 3221225472u) != 1073741824u) {
				let v46 = bitcast<f32>(signature_[0u].z);
				let v47 = (v46 * 2f);
				let v48 = (1f / v47);
				let v49 = (v48 * 0.43478262f);
				let v50 = bitcast<f32>(signature_[18u].x);
				let v51 = signature_[20u].x;
				let v52 = v51 + v34;
				let v53 = pressure_point_[v52];
				let v54 = bitcast<f32>(v53.x);
				let v55 = bitcast<f32>(v53.y);
				let v56 = bitcast<f32>(v53.z);
				let v57 = bitcast<f32>(v53.w);
				let v58 = (v57 * min(max(((v57 * 4f) + 3f), 0f), 1f));
				let v59 = signature_[24u].z;
				let v60 = v59 + v34;
				let v61 = motion_[v60];
				let v62 = bitcast<f32>(v61.x);
				let v63 = bitcast<f32>(v61.y);
				let v64 = bitcast<f32>(v61.z);
				let v65 = signature_[10u].x;
				let v66 = v65 + ((v61.w >> 24u) & 15u) * 6u;
				let v67 = signature_[20u].z;
				let v68 = v67 * 2u + v34;
				let v69 = density_state_[v68];
				let v70 = bitcast<f32>(v69.y);
				let v71 = max(bitcast<f32>(v69.x), 1f);
				let v72 = (1f / (v71 * v71));
				let v73 = signature_[22u].x;
				let v74 = (signature_[22u].y == 0u);
				let v75 = select(0f, v72, v74);
				let v76 = (v48 * v48);
				let v77 = (signature_[2u].z == 0u);
				let v78 = (v76 * (v76 * (v75 * select(4.4444447f, 3.2258065f, v77))));
				let v79 = bitcast<f32>(materials_[v66 + 1u].y);
				let v80 = select(0.07846711f, 0.05230768f, v77);
				let v81 = ((v76 * v80) * max(((v47 * (v50 * 0.02f)) - (v79 * (v72 * 1e+01f))), 0f));
				let v82 = select((v39 & 1073741823u), 0u, (v39 == 4294967295u));
				let v83 = signature_[16u].x;
				let v84 = v83 + v34;
				let v85 = neighbors_[v84 * 4u];
				let v86 = neighbors_[v84 * 4u + 1u];
				let v87 = neighbors_[v84 * 4u + 2u];
				let v88 = neighbors_[v84 * 4u + 3u];
				let v89 = signature_[17u].z;
				let v90 = (v89 > 2097152u);
				var v91 = 0u;
				if v90 {
					let v92 = v83 + u32(i32(((v89 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v93 = v92 * 4u + v34;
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
				if (v82 != 0u) {
					let v104 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v105 = (v47 * (v47 * 1e-06f));
					let v106 = (v79 * v78);
					let v107 = (((v82 + 4294967295u) / 6u) + 1u);
					let v108 = v83 * 4u + v34;
					var v109 = v88;
					var v110 = v87;
					var v111 = v86;
					var v112 = v85;
					var v113 = 0u;
					var v114 = 1u;
					var v115 = v91;
					var v116 = 0f;
					var v117 = 0f;
					var v118 = 0f;
					var v119 = 0f;
					var v120 = 0f;
					var v121 = 0f;
					var v122 = 0f;
					var v123 = 0f;
					var v124 = 0f;
					var v125 = f32();
					var v126 = f32();
					var v127 = f32();
					var v128 = f32();
					var v129 = f32();
					var v130 = f32();
					var v131 = f32();
					var v132 = f32();
					var v133 = f32();
					loop {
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
						let v149 = v124;
						let v150 = (v137 & 2097151u);
						let v151 = (rotate_in(v136, v137, 11u) & 2097151u);
						let v152 = (v136 >> 10u);
						let v153 = (v135 & 2097151u);
						let v154 = (rotate_in(v134, v135, 11u) & 2097151u);
						let v155 = (v134 >> 10u);
						var v156 = v155;
						var v157 = v154;
						var v158 = v153;
						var v159 = v152;
						var v160 = v151;
						var v161 = v150;
						if (v140 != 0u) {
							v156 = (((v140 << 1u) & 31457280u) | v155);
							v157 = (((v140 << 5u) & 31457280u) | v154);
							v158 = (((v140 << 9u) & 31457280u) | v153);
							v159 = (((v140 << 13u) & 31457280u) | v152);
							v160 = (((v140 << 17u) & 31457280u) | v151);
							v161 = (((v140 << 21u) & 31457280u) | v150);
						}
						let v162 = (v138 + 6u);
						var v163 = v134;
						var v164 = v135;
						var v165 = v136;
						var v166 = v137;
						var v167 = v140;
						if (v162 < v82) {
							let v168 = v84 + (v139 * v89);
							let v169 = neighbors_[v168 * 4u];
							let v170 = neighbors_[v168 * 4u + 1u];
							let v171 = neighbors_[v168 * 4u + 2u];
							let v172 = neighbors_[v168 * 4u + 3u];
							var v173 = 0u;
							if v90 {
								let v174 = v108 + ((v139 + v104) * v89);
								let v175 = neighbors_[v174];
								v173 = v175;
							}
							v163 = v172;
							v164 = v171;
							v165 = v170;
							v166 = v169;
							v167 = v173;
						}
						let v176 = v51 + v161;
						let v177 = pressure_point_[v176];
						let v178 = bitcast<f32>(v177.w);
						let v179 = (bitcast<f32>(v177.x) - v54);
						let v180 = (bitcast<f32>(v177.y) - v55);
						let v181 = (bitcast<f32>(v177.z) - v56);
						let v182 = ((v179 * v179) + ((v180 * v180) + (v105 + (v181 * v181))));
						let v183 = min(max((1f - (v49 * sqrt(v182))), 0f), 1f);
						let v184 = (0.5f - v183);
						let v185 = ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v186 = ((v183 * v183) * v185);
						let v187 = (v178 * v186);
						let v188 = v59 + v161;
						let v189 = motion_[v188];
						let v190 = min(max((1f - ((v76 * v182) * 0.20661156f)), 0f), 1f);
						let v191 = (v190 * v190);
						let v192 = ((((v179 * (bitcast<f32>(v189.x) - v62)) + (v180 * (bitcast<f32>(v189.y) - v63))) + (v181 * (bitcast<f32>(v189.z) - v64))) * ((v106 * (v191 * v191)) + ((1f / v182) * ((v81 * (min(max((min(v178, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v186))));
						let v193 = v51 + v160;
						let v194 = pressure_point_[v193];
						let v195 = bitcast<f32>(v194.w);
						let v196 = (bitcast<f32>(v194.x) - v54);
						let v197 = (bitcast<f32>(v194.y) - v55);
						let v198 = (bitcast<f32>(v194.z) - v56);
						let v199 = ((v196 * v196) + ((v197 * v197) + (v105 + (v198 * v198))));
						let v200 = min(max((1f - (v49 * sqrt(v199))), 0f), 1f);
						let v201 = (0.5f - v200);
						let v202 = ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v203 = ((v200 * v200) * v202);
						let v204 = (v195 * v203);
						let v205 = v59 + v160;
						let v206 = motion_[v205];
						let v207 = min(max((1f - ((v76 * v199) * 0.20661156f)), 0f), 1f);
						let v208 = (v207 * v207);
						let v209 = ((((v196 * (bitcast<f32>(v206.x) - v62)) + (v197 * (bitcast<f32>(v206.y) - v63))) + (v198 * (bitcast<f32>(v206.z) - v64))) * ((v106 * (v208 * v208)) + ((1f / v199) * ((v81 * (min(max((min(v195, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v203))));
						let v210 = v51 + v159;
						let v211 = pressure_point_[v210];
						let v212 = bitcast<f32>(v211.w);
						let v213 = (bitcast<f32>(v211.x) - v54);
						let v214 = (bitcast<f32>(v211.y) - v55);
						let v215 = (bitcast<f32>(v211.z) - v56);
						let v216 = ((v213 * v213) + ((v214 * v214) + (v105 + (v215 * v215))));
						let v217 = min(max((1f - (v49 * sqrt(v216))), 0f), 1f);
						let v218 = (0.5f - v217);
						let v219 = ((v218 * ((v218 * ((v218 * ((v218 * ((v218 * ((v218 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v220 = ((v217 * v217) * v219);
						let v221 = (v212 * v220);
						let v222 = v59 + v159;
						let v223 = motion_[v222];
						let v224 = min(max((1f - ((v76 * v216) * 0.20661156f)), 0f), 1f);
						let v225 = (v224 * v224);
						let v226 = ((((v213 * (bitcast<f32>(v223.x) - v62)) + (v214 * (bitcast<f32>(v223.y) - v63))) + (v215 * (bitcast<f32>(v223.z) - v64))) * ((v106 * (v225 * v225)) + ((1f / v216) * ((v81 * (min(max((min(v212, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v220))));
						let v227 = v51 + v158;
						let v228 = pressure_point_[v227];
						let v229 = bitcast<f32>(v228.w);
						let v230 = (bitcast<f32>(v228.x) - v54);
						let v231 = (bitcast<f32>(v228.y) - v55);
						let v232 = (bitcast<f32>(v228.z) - v56);
						let v233 = ((v230 * v230) + ((v231 * v231) + (v105 + (v232 * v232))));
						let v234 = min(max((1f - (v49 * sqrt(v233))), 0f), 1f);
						let v235 = (0.5f - v234);
						let v236 = ((v235 * ((v235 * ((v235 * ((v235 * ((v235 * ((v235 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v237 = ((v234 * v234) * v236);
						let v238 = (v229 * v237);
						let v239 = v59 + v158;
						let v240 = motion_[v239];
						let v241 = min(max((1f - ((v76 * v233) * 0.20661156f)), 0f), 1f);
						let v242 = (v241 * v241);
						let v243 = ((((v230 * (bitcast<f32>(v240.x) - v62)) + (v231 * (bitcast<f32>(v240.y) - v63))) + (v232 * (bitcast<f32>(v240.z) - v64))) * ((v106 * (v242 * v242)) + ((1f / v233) * ((v81 * (min(max((min(v229, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v237))));
						let v244 = v51 + v157;
						let v245 = pressure_point_[v244];
						let v246 = bitcast<f32>(v245.w);
						let v247 = (bitcast<f32>(v245.x) - v54);
						let v248 = (bitcast<f32>(v245.y) - v55);
						let v249 = (bitcast<f32>(v245.z) - v56);
						let v250 = ((v247 * v247) + ((v248 * v248) + (v105 + (v249 * v249))));
						let v251 = min(max((1f - (v49 * sqrt(v250))), 0f), 1f);
						let v252 = (0.5f - v251);
						let v253 = ((v252 * ((v252 * ((v252 * ((v252 * ((v252 * ((v252 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v254 = ((v251 * v251) * v253);
						let v255 = (v246 * v254);
						let v256 = v59 + v157;
						let v257 = motion_[v256];
						let v258 = min(max((1f - ((v76 * v250) * 0.20661156f)), 0f), 1f);
						let v259 = (v258 * v258);
						let v260 = ((((v247 * (bitcast<f32>(v257.x) - v62)) + (v248 * (bitcast<f32>(v257.y) - v63))) + (v249 * (bitcast<f32>(v257.z) - v64))) * ((v106 * (v259 * v259)) + ((1f / v250) * ((v81 * (min(max((min(v246, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v254))));
						let v261 = v51 + v156;
						let v262 = pressure_point_[v261];
						let v263 = bitcast<f32>(v262.w);
						let v264 = (bitcast<f32>(v262.x) - v54);
						let v265 = (bitcast<f32>(v262.y) - v55);
						let v266 = (bitcast<f32>(v262.z) - v56);
						let v267 = ((v264 * v264) + ((v265 * v265) + (v105 + (v266 * v266))));
						let v268 = min(max((1f - (v49 * sqrt(v267))), 0f), 1f);
						let v269 = (0.5f - v268);
						let v270 = ((v269 * ((v269 * ((v269 * ((v269 * ((v269 * ((v269 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v271 = ((v268 * v268) * v270);
						let v272 = ((((((v141 + (v179 * v186)) + (v196 * v203)) + (v213 * v220)) + (v230 * v237)) + (v247 * v254)) + (v264 * v271));
						let v273 = ((((((v142 + (v180 * v186)) + (v197 * v203)) + (v214 * v220)) + (v231 * v237)) + (v248 * v254)) + (v265 * v271));
						let v274 = ((((((v143 + (v181 * v186)) + (v198 * v203)) + (v215 * v220)) + (v232 * v237)) + (v249 * v254)) + (v266 * v271));
						let v275 = (v263 * v271);
						let v276 = ((((((v144 + (v179 * v187)) + (v196 * v204)) + (v213 * v221)) + (v230 * v238)) + (v247 * v255)) + (v264 * v275));
						let v277 = ((((((v145 + (v180 * v187)) + (v197 * v204)) + (v214 * v221)) + (v231 * v238)) + (v248 * v255)) + (v265 * v275));
						let v278 = ((((((v146 + (v181 * v187)) + (v198 * v204)) + (v215 * v221)) + (v232 * v238)) + (v249 * v255)) + (v266 * v275));
						let v279 = v59 + v156;
						let v280 = motion_[v279];
						let v281 = min(max((1f - ((v76 * v267) * 0.20661156f)), 0f), 1f);
						let v282 = (v281 * v281);
						let v283 = ((((v264 * (bitcast<f32>(v280.x) - v62)) + (v265 * (bitcast<f32>(v280.y) - v63))) + (v266 * (bitcast<f32>(v280.z) - v64))) * ((v106 * (v282 * v282)) + ((1f / v267) * ((v81 * (min(max((min(v263, v58) * (-2e+03f)), 0f), 7f) + 1f)) * v271))));
						let v284 = ((((((v147 + (v179 * v192)) + (v196 * v209)) + (v213 * v226)) + (v230 * v243)) + (v247 * v260)) + (v264 * v283));
						let v285 = ((((((v148 + (v180 * v192)) + (v197 * v209)) + (v214 * v226)) + (v231 * v243)) + (v248 * v260)) + (v265 * v283));
						let v286 = ((((((v149 + (v181 * v192)) + (v198 * v209)) + (v215 * v226)) + (v232 * v243)) + (v249 * v260)) + (v266 * v283));
						if (v139 == v107) {
							v125 = v272;
							v126 = v273;
							v127 = v274;
							v128 = v276;
							v129 = v277;
							v130 = v278;
							v131 = v284;
							v132 = v285;
							v133 = v286;
							break;
						}
						else {
							v109 = v163;
							v110 = v164;
							v111 = v165;
							v112 = v166;
							v113 = v162;
							v114 = (v139 + 1u);
							v115 = v167;
							v116 = v272;
							v117 = v273;
							v118 = v274;
							v119 = v276;
							v120 = v277;
							v121 = v278;
							v122 = v284;
							v123 = v285;
							v124 = v286;
							continue;
						}
					}
					v95 = v125;
					v96 = v126;
					v97 = v127;
					v98 = v128;
					v99 = v129;
					v100 = v130;
					v101 = v131;
					v102 = v132;
					v103 = v133;
				}
				let v287 = (v48 * v80);
				let v288 = (v287 * v95);
				let v289 = (v287 * v96);
				let v290 = (v287 * v97);
				let v291 = ((v287 * v98) + (v58 * v288));
				let v292 = ((v287 * v99) + (v58 * v289));
				let v293 = ((v287 * v100) + (v58 * v290));
				let v294 = (min(v58, v70) - (abs((v58 - v70)) * 0.7f));
				var v295 = 0f;
				if ((v61.w & 1073741824u) != 0u) {
					let v296 = bitcast<f32>(signature_[1u].w);
					let v297 = bitcast<f32>(signature_[2u].x);
					let v298 = bitcast<f32>(signature_[2u].y);
					let v299 = min(max((min((v70 * (-1.5f)), 0.008f) - v70), 0f), min((min(((v46 * 4e+02f) * sqrt((((v296 * v296) + (v297 * v297)) + (v298 * v298)))), 101f) / (v50 * v50)), 0.07f));
					v295 = v299;
				}
				let v300 = (v46 * 3.2f);
				let v301 = (signature_[8u].z != 0u);
				var v302 = 0u;
				if v301 {
					let v303 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v304 = bitcast<f32>(signature_[6u].z);
					let v305 = bitcast<f32>(signature_[6u].w);
					let v306 = bitcast<f32>(signature_[7u].x);
					let v307 = (((v304 * v304) + (v305 * v305)) + (v306 * v306));
					var v308 = f32();
					var v309 = f32();
					var v310 = f32();
					var v311 = f32();
					var v312 = f32();
					var v313 = f32();
					var v314 = f32();
					var v315 = f32();
					var v316 = f32();
					var v317 = true;
					if (!((abs(v303) * v307) < 1e-20f)) {
						let v318 = sqrt(v307);
						let v319 = (v318 * (-v303));
						let v320 = (1f / v318);
						let v321 = (v304 * v320);
						let v322 = (v305 * v320);
						let v323 = (v306 * v320);
						let v324 = (abs(v319) < 0.03f);
						var v325 = f32();
						var v326 = true;
						if (!v324) {
							v325 = sin(v319);
							v326 = false;
						}
						var v327 = v325;
						if v326 {
							v327 = (v319 * (1f - ((v319 * v319) / 6f)));
						}
						let v328 = select((1f - cos(v319)), (v319 * (v327 * 0.5f)), v324);
						let v329 = bitcast<f32>(signature_[2u].w);
						let v330 = bitcast<f32>(signature_[3u].x);
						let v331 = bitcast<f32>(signature_[3u].y);
						let v332 = ((v322 * v331) - (v323 * v330));
						let v333 = ((v323 * v329) - (v321 * v331));
						let v334 = ((v321 * v330) - (v322 * v329));
						let v335 = bitcast<f32>(signature_[3u].z);
						let v336 = bitcast<f32>(signature_[3u].w);
						let v337 = bitcast<f32>(signature_[4u].x);
						let v338 = ((v322 * v337) - (v323 * v336));
						let v339 = ((v323 * v335) - (v321 * v337));
						let v340 = ((v321 * v336) - (v322 * v335));
						let v341 = bitcast<f32>(signature_[4u].y);
						let v342 = bitcast<f32>(signature_[4u].z);
						let v343 = bitcast<f32>(signature_[4u].w);
						let v344 = ((v322 * v343) - (v323 * v342));
						let v345 = ((v323 * v341) - (v321 * v343));
						let v346 = ((v321 * v342) - (v322 * v341));
						v308 = ((v343 + (v327 * v346)) + (v328 * ((v321 * v345) - (v322 * v344))));
						v309 = ((v342 + (v327 * v345)) + (v328 * ((v323 * v344) - (v321 * v346))));
						v310 = ((v341 + (v327 * v344)) + (v328 * ((v322 * v346) - (v323 * v345))));
						v311 = ((v337 + (v327 * v340)) + (v328 * ((v321 * v339) - (v322 * v338))));
						v312 = ((v336 + (v327 * v339)) + (v328 * ((v323 * v338) - (v321 * v340))));
						v313 = ((v335 + (v327 * v338)) + (v328 * ((v322 * v340) - (v323 * v339))));
						v314 = ((v329 + (v327 * v332)) + (v328 * ((v322 * v334) - (v323 * v333))));
						v315 = ((v330 + (v327 * v333)) + (v328 * ((v323 * v332) - (v321 * v334))));
						v316 = ((v331 + (v327 * v334)) + (v328 * ((v321 * v333) - (v322 * v332))));
						v317 = false;
					}
					var v347 = v316;
					var v348 = v315;
					var v349 = v314;
					var v350 = v313;
					var v351 = v312;
					var v352 = v311;
					var v353 = v310;
					var v354 = v309;
					var v355 = v308;
					if v317 {
						v347 = bitcast<f32>(signature_[3u].y);
						v348 = bitcast<f32>(signature_[3u].x);
						v349 = bitcast<f32>(signature_[2u].w);
						v350 = bitcast<f32>(signature_[3u].z);
						v351 = bitcast<f32>(signature_[3u].w);
						v352 = bitcast<f32>(signature_[4u].x);
						v353 = bitcast<f32>(signature_[4u].y);
						v354 = bitcast<f32>(signature_[4u].z);
						v355 = bitcast<f32>(signature_[4u].w);
					}
					let v356 = (v54 - (bitcast<f32>(signature_[5u].x) - (v303 * bitcast<f32>(signature_[5u].w))));
					let v357 = (v55 - (bitcast<f32>(signature_[5u].y) - (v303 * bitcast<f32>(signature_[6u].x))));
					let v358 = (v56 - (bitcast<f32>(signature_[5u].z) - (v303 * bitcast<f32>(signature_[6u].y))));
					let v359 = (((v349 * v356) + (v348 * v357)) + (v347 * v358));
					let v360 = (((v350 * v356) + (v351 * v357)) + (v352 * v358));
					let v361 = (((v353 * v356) + (v354 * v357)) + (v355 * v358));
					let v362 = (bitcast<f32>(signature_[7u].y) - v300);
					let v363 = (bitcast<f32>(signature_[7u].z) - v300);
					let v364 = (bitcast<f32>(signature_[7u].w) - v300);
					var v365 = 0u;
					if (max(max((abs(v359) - v362), (abs(v360) - v363)), (abs(v361) - v364)) > 0f) {
						let v366 = ((((select(0u, 2u, (v360 > v363)) | u32((v360 < (-v363)))) << 2u) | (select(0u, 2u, (v359 > v362)) | u32((v359 < (-v362))))) | ((select(0u, 2u, (v361 > v364)) | u32((v361 < (-v364)))) << 4u));
						v365 = v366;
					}
					v302 = v365;
				}
				let v367 = signature_[23u].z;
				let v368 = (signature_[23u].w != 0u);
				var v369 = 0u;
				var v370 = 0u;
				var v371 = 0u;
				if v368 {
					let v372 = signature_[21u].x;
					let v373 = v372 + v34 * 2u;
					let v374 = v367 * 2u + v34;
					let v375 = nearby_[v374];
					v369 = (vec2u(v375.x, v375.y).x & 15u);
					v370 = v89;
					v371 = v373;
				}
				let v376 = bitcast<f32>(signature_[1u].w);
				let v377 = bitcast<f32>(signature_[2u].x);
				let v378 = bitcast<f32>(signature_[2u].y);
				let v379 = bitcast<f32>(signature_[1u].x);
				let v380 = (v379 * bitcast<f32>(signature_[18u].w));
				let v381 = ((v376 * v379) + (v101 * v380));
				let v382 = ((v377 * v379) + (v102 * v380));
				let v383 = ((v378 * v379) + (v103 * v380));
				var v384 = f32();
				var v385 = f32();
				var v386 = f32();
				var v387 = true;
				if ((v369 | v302) != 0u) {
					var v388 = 0u;
					if (v302 != 0u) {
						let v389 = (v379 + bitcast<f32>(signature_[1u].y));
						let v390 = bitcast<f32>(signature_[6u].z);
						let v391 = bitcast<f32>(signature_[6u].w);
						let v392 = bitcast<f32>(signature_[7u].x);
						let v393 = (((v390 * v390) + (v391 * v391)) + (v392 * v392));
						var v394 = f32();
						var v395 = f32();
						var v396 = f32();
						var v397 = f32();
						var v398 = f32();
						var v399 = f32();
						var v400 = f32();
						var v401 = f32();
						var v402 = f32();
						var v403 = true;
						if (!((abs(v389) * v393) < 1e-20f)) {
							let v404 = sqrt(v393);
							let v405 = (v404 * (-v389));
							let v406 = (1f / v404);
							let v407 = (v390 * v406);
							let v408 = (v391 * v406);
							let v409 = (v392 * v406);
							let v410 = (abs(v405) < 0.03f);
							var v411 = f32();
							var v412 = true;
							if (!v410) {
								v411 = sin(v405);
								v412 = false;
							}
							var v413 = v411;
							if v412 {
								v413 = (v405 * (1f - ((v405 * v405) / 6f)));
							}
							let v414 = select((1f - cos(v405)), (v405 * (v413 * 0.5f)), v410);
							let v415 = bitcast<f32>(signature_[2u].w);
							let v416 = bitcast<f32>(signature_[3u].x);
							let v417 = bitcast<f32>(signature_[3u].y);
							let v418 = ((v408 * v417) - (v409 * v416));
							let v419 = ((v409 * v415) - (v407 * v417));
							let v420 = ((v407 * v416) - (v408 * v415));
							let v421 = bitcast<f32>(signature_[3u].z);
							let v422 = bitcast<f32>(signature_[3u].w);
							let v423 = bitcast<f32>(signature_[4u].x);
							let v424 = ((v408 * v423) - (v409 * v422));
							let v425 = ((v409 * v421) - (v407 * v423));
							let v426 = ((v407 * v422) - (v408 * v421));
							let v427 = bitcast<f32>(signature_[4u].y);
							let v428 = bitcast<f32>(signature_[4u].z);
							let v429 = bitcast<f32>(signature_[4u].w);
							let v430 = ((v408 * v429) - (v409 * v428));
							let v431 = ((v409 * v427) - (v407 * v429));
							let v432 = ((v407 * v428) - (v408 * v427));
							v394 = ((v429 + (v413 * v432)) + (v414 * ((v407 * v431) - (v408 * v430))));
							v395 = ((v428 + (v413 * v431)) + (v414 * ((v409 * v430) - (v407 * v432))));
							v396 = ((v427 + (v413 * v430)) + (v414 * ((v408 * v432) - (v409 * v431))));
							v397 = ((v423 + (v413 * v426)) + (v414 * ((v407 * v425) - (v408 * v424))));
							v398 = ((v422 + (v413 * v425)) + (v414 * ((v409 * v424) - (v407 * v426))));
							v399 = ((v421 + (v413 * v424)) + (v414 * ((v408 * v426) - (v409 * v425))));
							v400 = ((v415 + (v413 * v418)) + (v414 * ((v408 * v420) - (v409 * v419))));
							v401 = ((v416 + (v413 * v419)) + (v414 * ((v409 * v418) - (v407 * v420))));
							v402 = ((v417 + (v413 * v420)) + (v414 * ((v407 * v419) - (v408 * v418))));
							v403 = false;
						}
						var v433 = v402;
						var v434 = v401;
						var v435 = v400;
						var v436 = v399;
						var v437 = v398;
						var v438 = v397;
						var v439 = v396;
						var v440 = v395;
						var v441 = v394;
						if v403 {
							v433 = bitcast<f32>(signature_[3u].y);
							v434 = bitcast<f32>(signature_[3u].x);
							v435 = bitcast<f32>(signature_[2u].w);
							v436 = bitcast<f32>(signature_[3u].z);
							v437 = bitcast<f32>(signature_[3u].w);
							v438 = bitcast<f32>(signature_[4u].x);
							v439 = bitcast<f32>(signature_[4u].y);
							v440 = bitcast<f32>(signature_[4u].z);
							v441 = bitcast<f32>(signature_[4u].w);
						}
						let v442 = (v54 - (bitcast<f32>(signature_[5u].x) - (v389 * bitcast<f32>(signature_[5u].w))));
						let v443 = (v55 - (bitcast<f32>(signature_[5u].y) - (v389 * bitcast<f32>(signature_[6u].x))));
						let v444 = (v56 - (bitcast<f32>(signature_[5u].z) - (v389 * bitcast<f32>(signature_[6u].y))));
						let v445 = (((v435 * v442) + (v434 * v443)) + (v433 * v444));
						let v446 = (((v436 * v442) + (v437 * v443)) + (v438 * v444));
						let v447 = (((v439 * v442) + (v440 * v443)) + (v441 * v444));
						let v448 = bitcast<f32>(signature_[7u].y);
						let v449 = bitcast<f32>(signature_[7u].z);
						let v450 = bitcast<f32>(signature_[7u].w);
						var v451 = v302;
						var v452 = 0u;
						var v453 = u32();
						loop {
							let v454 = v451;
							let v455 = v452;
							let v456 = countTrailingZeros(v454);
							let v457 = select(0f, 1f, (v456 < 2u));
							let v458 = select(0f, 1f, ((v456 & 30u) == 2u));
							let v459 = select(0f, 1f, (v456 > 3u));
							let v460 = ((v456 & 1u) == 0u);
							let v461 = select((-v459), v459, v460);
							let v462 = select((-v458), v458, v460);
							let v463 = select((-v457), v457, v460);
							let v464 = (((v450 * v459) + ((v448 * v457) + (v449 * v458))) + ((v447 * v461) + ((v445 * v463) + (v446 * v462))));
							let v465 = ((v439 * v461) + ((v435 * v463) + (v436 * v462)));
							let v466 = ((v440 * v461) + ((v434 * v463) + (v437 * v462)));
							let v467 = ((v441 * v461) + ((v433 * v463) + (v438 * v462)));
							var v468 = 0u;
							if (v455 != 0u) {
								var v469 = v455;
								var v470 = u32();
								loop {
									let v471 = v469;
									let v472 = (v471 + 4294967295u);
									let v473 = v472 * 2u;
									let v474 = stack[v473 * 4u + 106u];
									var v475 = v471;
									var v476 = true;
									if (bitcast<f32>(v474) > v464) {
										if (v471 < 5u) {
											let v477 = v471 * 2u;
											let v478 = stack[v473 * 4u + 103u];
											let v479 = stack[v473 * 4u + 104u];
											let v480 = stack[v473 * 4u + 105u];
											let v481 = stack[v473 * 4u + 106u];
											let v482 = stack[v473 * 4u + 107u];
											let v483 = stack[v473 * 4u + 108u];
											let v484 = stack[v473 * 4u + 109u];
											let v485 = stack[v473 * 4u + 110u];
											stack[v477 * 4u + 103u] = v478;
											stack[v477 * 4u + 104u] = v479;
											stack[v477 * 4u + 105u] = v480;
											stack[v477 * 4u + 106u] = v481;
											stack[v477 * 4u + 107u] = v482;
											stack[v477 * 4u + 108u] = v483;
											stack[v477 * 4u + 109u] = v484;
											stack[v477 * 4u + 110u] = v485;
										}
										v475 = 0u;
										v476 = (v472 == 0u);
									}
									if v476 {
										v470 = v475;
										break;
									}
									else {
										v469 = v472;
										continue;
									}
								}
								v468 = v470;
							}
							if (v468 < 5u) {
								let v486 = v468 * 2u;
								stack[v486 * 4u + 103u] = bitcast<u32>(v465);
								stack[v486 * 4u + 104u] = bitcast<u32>(v466);
								stack[v486 * 4u + 105u] = bitcast<u32>(v467);
								stack[v486 * 4u + 106u] = bitcast<u32>(v464);
								stack[v486 * 4u + 107u] = 1065353216u;
								stack[v486 * 4u + 108u] = 4294967295u;
								stack[v486 * 4u + 109u] = 0u;
								stack[v486 * 4u + 110u] = 2137108966u;
							}
							let v487 = (min(v455, 4u) + 1u);
							let v488 = ((v454 + 4294967295u) & v454);
							if (v488 == 0u) {
								v453 = v487;
								break;
							}
							else {
								v451 = v488;
								v452 = v487;
								continue;
							}
						}
						v388 = v453;
					}
					let v489 = (v369 != 0u);
					var v490 = v388;
					if v489 {
						let v491 = (v369 != 1u);
						let v492 = signature_[13u].x;
						var v493 = 0u;
						var v494 = v388;
						var v495 = u32();
						loop {
							let v496 = v493;
							let v497 = v494;
							let v498 = v371 + (v496 * v370) * 2u;
							let v499 = contacts_[v498];
							let v500 = bitcast<f32>(v499.x);
							let v501 = bitcast<f32>(v499.y);
							let v502 = bitcast<f32>(v499.z);
							let v503 = bitcast<f32>(v499.w);
							let v504 = contacts_[v498 + 1u];
							let v505 = bitcast<f32>(v504.x);
							let v506 = bitcast<f32>(v504.y);
							let v507 = bitcast<f32>(v504.z);
							let v508 = (v504.w & 4095u);
							var v509 = 0f;
							if v491 {
								let v510 = v492 + v508 * 27u;
								let v511 = colliders_[v510 + 26u];
								v509 = ((bitcast<f32>(v511.y) + bitcast<f32>(v511.z)) + bitcast<f32>(v511.w));
							}
							let v512 = (v504.w >> 12u);
							let v513 = (((v505 * v505) + (v506 * v506)) + (v507 * v507));
							let v514 = (v513 > 0f);
							let v515 = (((v500 * v505) + (v501 * v506)) + (v502 * v507));
							let v516 = ((v515 < 0f) & ((v515 * v515) > (v513 * 0.85f)));
							let v517 = select(3e+38f, v509, (v509 > 0f));
							var v518 = 0u;
							if (v497 != 0u) {
								var v519 = v497;
								var v520 = u32();
								loop {
									let v521 = v519;
									let v522 = (v521 + 4294967295u);
									let v523 = v522 * 2u;
									let v524 = stack[v523 * 4u + 106u];
									var v525 = v521;
									var v526 = true;
									if (bitcast<f32>(v524) > v503) {
										if (v521 < 5u) {
											let v527 = v521 * 2u;
											let v528 = stack[v523 * 4u + 103u];
											let v529 = stack[v523 * 4u + 104u];
											let v530 = stack[v523 * 4u + 105u];
											let v531 = stack[v523 * 4u + 106u];
											let v532 = stack[v523 * 4u + 107u];
											let v533 = stack[v523 * 4u + 108u];
											let v534 = stack[v523 * 4u + 109u];
											let v535 = stack[v523 * 4u + 110u];
											stack[v527 * 4u + 103u] = v528;
											stack[v527 * 4u + 104u] = v529;
											stack[v527 * 4u + 105u] = v530;
											stack[v527 * 4u + 106u] = v531;
											stack[v527 * 4u + 107u] = v532;
											stack[v527 * 4u + 108u] = v533;
											stack[v527 * 4u + 109u] = v534;
											stack[v527 * 4u + 110u] = v535;
										}
										v525 = 0u;
										v526 = (v522 == 0u);
									}
									if v526 {
										v520 = v525;
										break;
									}
									else {
										v519 = v522;
										continue;
									}
								}
								v518 = v520;
							}
							if (v518 < 5u) {
								let v536 = v518 * 2u;
								stack[v536 * 4u + 103u] = bitcast<u32>(v500);
								stack[v536 * 4u + 104u] = bitcast<u32>(v501);
								stack[v536 * 4u + 105u] = bitcast<u32>(v502);
								stack[v536 * 4u + 106u] = bitcast<u32>(v503);
								stack[v536 * 4u + 107u] = 1065353216u;
								stack[v536 * 4u + 108u] = v508;
								stack[v536 * 4u + 109u] = ((select(0u, 1048576u, v514) | v512) | select(0u, 2097152u, v516));
								stack[v536 * 4u + 110u] = bitcast<u32>(v517);
							}
							let v537 = (min(v497, 4u) + 1u);
							let v538 = (v496 + 1u);
							if (v538 == v369) {
								v495 = v537;
								break;
							}
							else {
								v493 = v538;
								v494 = v537;
								continue;
							}
						}
						v490 = v495;
					}
					stack[102u] = v490;
					let v539 = (v490 > 1u);
					if ((v369 != 0u) & v539) {
						var v540 = 0u;
						loop {
							let v541 = v540;
							let v542 = v541 * 2u;
							let v543 = stack[v542 * 4u + 106u];
							stack[v541 * 4u] = bitcast<u32>(bitcast<f32>(v543));
							let v544 = stack[v542 * 4u + 103u];
							let v545 = stack[v542 * 4u + 104u];
							let v546 = stack[v542 * 4u + 105u];
							stack[v541 * 4u + 1u] = v544;
							stack[v541 * 4u + 2u] = v545;
							stack[v541 * 4u + 3u] = v546;
							let v547 = (v541 + 1u);
							if (v547 == v490) {
								break;
							}
							else {
								v540 = v547;
								continue;
							}
						}
						let v548 = stack[0u];
						let v549 = bitcast<f32>(v548);
						var v550 = 0u;
						loop {
							let v551 = v550;
							let v552 = stack[v551 * 4u];
							let v553 = stack[v551 * 4u + 1u];
							let v554 = bitcast<f32>(v553);
							let v555 = stack[v551 * 4u + 2u];
							let v556 = bitcast<f32>(v555);
							let v557 = stack[v551 * 4u + 3u];
							let v558 = bitcast<f32>(v557);
							var v559 = v558;
							var v560 = v556;
							var v561 = v554;
							var v562 = bitcast<f32>(v552);
							var v563 = 0u;
							var v564 = f32();
							var v565 = f32();
							var v566 = f32();
							var v567 = f32();
							loop {
								let v568 = v559;
								let v569 = v560;
								let v570 = v561;
								let v571 = v562;
								let v572 = v563;
								let v573 = stack[v572 * 4u + 1u];
								let v574 = bitcast<f32>(v573);
								let v575 = stack[v572 * 4u + 2u];
								let v576 = bitcast<f32>(v575);
								let v577 = stack[v572 * 4u + 3u];
								let v578 = bitcast<f32>(v577);
								let v579 = min(max((((((v554 * v574) + (v556 * v576)) + (v558 * v578)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v580 = v571;
								var v581 = v570;
								var v582 = v569;
								var v583 = v568;
								if (!((v572 == v551) | (v579 == 0f))) {
									let v584 = stack[v572 * 4u];
									let v585 = bitcast<f32>(v584);
									let v586 = (max((v549 * (1f - (((v570 * v574) + (v569 * v576)) + (v568 * v578)))), 0f) + 1e-09f);
									let v587 = min(max(((((v571 - v585) * 0.5f) / v586) + 0.5f), 0f), 1f);
									let v588 = (v579 * v587);
									let v589 = (v570 + ((v574 - v570) * v588));
									let v590 = (v569 + ((v576 - v569) * v588));
									let v591 = (v568 + ((v578 - v568) * v588));
									let v592 = inverseSqrt((((v591 * v591) + ((v589 * v589) + (v590 * v590))) + 1e-30f));
									v580 = (v571 + (v588 * ((v585 - v571) - (v586 * (1f - v587)))));
									v581 = (v592 * v589);
									v582 = (v592 * v590);
									v583 = (v592 * v591);
								}
								let v593 = (v572 + 1u);
								if (v593 == v490) {
									v564 = v580;
									v565 = v581;
									v566 = v582;
									v567 = v583;
									break;
								}
								else {
									v559 = v583;
									v560 = v582;
									v561 = v581;
									v562 = v580;
									v563 = v593;
									continue;
								}
							}
							let v594 = v551 * 2u;
							stack[v594 * 4u + 106u] = bitcast<u32>(v564);
							stack[v594 * 4u + 103u] = bitcast<u32>(v565);
							stack[v594 * 4u + 104u] = bitcast<u32>(v566);
							stack[v594 * 4u + 105u] = bitcast<u32>(v567);
							let v595 = (v551 + 1u);
							if (v595 == v490) {
								break;
							}
							else {
								v550 = v595;
								continue;
							}
						}
					}
					if v539 {
						var v596 = 1u;
						loop {
							let v597 = v596;
							let v598 = v597 * 2u;
							let v599 = stack[v598 * 4u + 107u];
							let v600 = stack[v598 * 4u + 103u];
							let v601 = bitcast<f32>(v600);
							let v602 = stack[v598 * 4u + 104u];
							let v603 = bitcast<f32>(v602);
							let v604 = stack[v598 * 4u + 105u];
							let v605 = bitcast<f32>(v604);
							var v606 = bitcast<f32>(v599);
							var v607 = 0u;
							var v608 = f32();
							loop {
								let v609 = v606;
								let v610 = v607;
								let v611 = v610 * 2u;
								let v612 = stack[v611 * 4u + 103u];
								let v613 = stack[v611 * 4u + 104u];
								let v614 = stack[v611 * 4u + 105u];
								let v615 = (v609 * (1f - min(max((((((v601 * bitcast<f32>(v612)) + (v603 * bitcast<f32>(v613))) + (v605 * bitcast<f32>(v614))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v616 = (v610 + 1u);
								if (v616 == v597) {
									v608 = v615;
									break;
								}
								else {
									v606 = v615;
									v607 = v616;
									continue;
								}
							}
							stack[v598 * 4u + 107u] = bitcast<u32>(v608);
							let v617 = (v597 + 1u);
							if (v617 == v490) {
								break;
							}
							else {
								v596 = v617;
								continue;
							}
						}
					}
					let v618 = (v75 * bitcast<f32>(materials_[v66 + 1u].y));
					let v619 = ((v80 * 0.5f) / v46);
					let v620 = (v50 * v50);
					let v621 = ((v620 * v379) / (v47 * bitcast<f32>(materials_[v66 + 1u].x)));
					let v622 = motion_[v60];
					var v623 = v290;
					var v624 = v289;
					var v625 = v288;
					var v626 = v293;
					var v627 = v292;
					var v628 = v291;
					var v629 = v490;
					if ((v622.w & 268435456u) != 0u) {
						var v630 = 0u;
						var v631 = 0u;
						var v632 = 0u;
						if v368 {
							let v633 = signature_[21u].x;
							let v634 = v633 + v34 * 2u;
							let v635 = v367 * 2u + v34;
							let v636 = nearby_[v635];
							v630 = (vec2u(v636.x, v636.y).x & 15u);
							v631 = v89;
							v632 = v634;
						}
						let v637 = (v46 * 4.6f);
						let v638 = neighbor_count_[v38];
						let v639 = (v638 & 1073741823u);
						var v640 = v290;
						var v641 = v289;
						var v642 = v288;
						var v643 = v293;
						var v644 = v292;
						var v645 = v291;
						var v646 = v490;
						if ((v638 != 4294967295u) & (v639 != 0u)) {
							let v647 = (v630 != 0u);
							let v648 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v649 = signature_[21u].x;
							let v650 = signature_[13u].x;
							let v651 = signature_[15u].x;
							let v652 = v83 * 4u + v34;
							var v653 = 0u;
							var v654 = 0u;
							var v655 = 0u;
							var v656 = 0u;
							var v657 = 0u;
							var v658 = 0u;
							var v659 = 0u;
							var v660 = v290;
							var v661 = v289;
							var v662 = v288;
							var v663 = v293;
							var v664 = v292;
							var v665 = v291;
							var v666 = f32();
							var v667 = f32();
							var v668 = f32();
							var v669 = f32();
							var v670 = f32();
							var v671 = f32();
							loop {
								let v672 = v653;
								let v673 = v654;
								let v674 = v655;
								let v675 = v656;
								let v676 = v657;
								let v677 = v658;
								let v678 = v659;
								let v679 = v660;
								let v680 = v661;
								let v681 = v662;
								let v682 = v663;
								let v683 = v664;
								let v684 = v665;
								let v685 = (v678 / 6u);
								var v686 = v677;
								var v687 = v676;
								var v688 = v675;
								var v689 = v674;
								var v690 = v673;
								var v691 = v672;
								if ((v685 * 4294967290u) == (0u - v678)) {
									let v692 = v84 + (v685 * v89);
									let v693 = neighbors_[v692 * 4u];
									let v694 = neighbors_[v692 * 4u + 1u];
									let v695 = neighbors_[v692 * 4u + 2u];
									let v696 = neighbors_[v692 * 4u + 3u];
									var v697 = 0u;
									if v90 {
										let v698 = v652 + ((v685 + v648) * v89);
										let v699 = neighbors_[v698];
										v697 = v699;
									}
									let v700 = (v693 & 2097151u);
									let v701 = (rotate_in(v694, v693, 11u) & 2097151u);
									let v702 = (v694 >> 10u);
									let v703 = (v695 & 2097151u);
									let v704 = (rotate_in(v696, v695, 11u) & 2097151u);
									let v705 = (v696 >> 10u);
									var v706 = v700;
									var v707 = v701;
									var v708 = v702;
									var v709 = v705;
									var v710 = v704;
									var v711 = v703;
									if (v697 != 0u) {
										v706 = (((v697 << 21u) & 31457280u) | v700);
										v707 = (((v697 << 17u) & 31457280u) | v701);
										v708 = (((v697 << 13u) & 31457280u) | v702);
										v709 = (((v697 << 1u) & 31457280u) | v705);
										v710 = (((v697 << 5u) & 31457280u) | v704);
										v711 = (((v697 << 9u) & 31457280u) | v703);
									}
									v686 = v706;
									v687 = v707;
									v688 = v708;
									v689 = v709;
									v690 = v710;
									v691 = v711;
								}
								let v712 = v51 + v686;
								let v713 = pressure_point_[v712];
								let v714 = (bitcast<f32>(v713.x) - v54);
								let v715 = (bitcast<f32>(v713.y) - v55);
								let v716 = (bitcast<f32>(v713.z) - v56);
								var v717 = 0u;
								var v718 = 0u;
								var v719 = 0u;
								if v368 {
									let v720 = v367 * 2u + v686;
									let v721 = v649 + v686 * 2u;
									let v722 = nearby_[v720];
									v717 = (vec2u(v722.x, v722.y).x & 15u);
									v718 = v89;
									v719 = v721;
								}
								var v723 = 1f;
								var v724 = 0f;
								var v725 = 0f;
								var v726 = 0f;
								var v727 = 0f;
								var v728 = 0f;
								var v729 = 0f;
								var v730 = 0u;
								var v731 = 0f;
								var v732 = 0f;
								var v733 = 0f;
								if v647 {
									let v734 = (v717 != 0u);
									var v735 = 0u;
									var v736 = 1f;
									var v737 = 0f;
									var v738 = 0f;
									var v739 = 0f;
									var v740 = 0f;
									var v741 = 0f;
									var v742 = 0f;
									var v743 = 0u;
									var v744 = 0f;
									var v745 = 0f;
									var v746 = 0f;
									var v747 = f32();
									var v748 = f32();
									var v749 = f32();
									var v750 = u32();
									var v751 = f32();
									var v752 = f32();
									var v753 = f32();
									var v754 = f32();
									var v755 = f32();
									var v756 = f32();
									var v757 = f32();
									loop {
										let v758 = v735;
										let v759 = v736;
										let v760 = v737;
										let v761 = v738;
										let v762 = v739;
										let v763 = v740;
										let v764 = v741;
										let v765 = v742;
										let v766 = v743;
										let v767 = v744;
										let v768 = v745;
										let v769 = v746;
										let v770 = v632 + (v758 * v631) * 2u;
										let v771 = contacts_[v770];
										let v772 = bitcast<f32>(v771.x);
										let v773 = bitcast<f32>(v771.y);
										let v774 = bitcast<f32>(v771.z);
										let v775 = bitcast<f32>(v771.w);
										let v776 = contacts_[v770 + 1u];
										let v777 = bitcast<f32>(v776.x);
										let v778 = bitcast<f32>(v776.y);
										let v779 = bitcast<f32>(v776.z);
										var v780 = v769;
										var v781 = v768;
										var v782 = v767;
										var v783 = v766;
										var v784 = v765;
										var v785 = v764;
										var v786 = v763;
										var v787 = v762;
										var v788 = v761;
										var v789 = v760;
										var v790 = v759;
										if v734 {
											var v791 = 0u;
											var v792 = v759;
											var v793 = v760;
											var v794 = v761;
											var v795 = v762;
											var v796 = v763;
											var v797 = v764;
											var v798 = v765;
											var v799 = v766;
											var v800 = v767;
											var v801 = v768;
											var v802 = v769;
											var v803 = f32();
											var v804 = f32();
											var v805 = f32();
											var v806 = u32();
											var v807 = f32();
											var v808 = f32();
											var v809 = f32();
											var v810 = f32();
											var v811 = f32();
											var v812 = f32();
											var v813 = f32();
											loop {
												let v814 = v791;
												let v815 = v792;
												let v816 = v793;
												let v817 = v794;
												let v818 = v795;
												let v819 = v796;
												let v820 = v797;
												let v821 = v798;
												let v822 = v799;
												let v823 = v800;
												let v824 = v801;
												let v825 = v802;
												let v826 = v719 + (v814 * v718) * 2u;
												let v827 = contacts_[v826];
												let v828 = bitcast<f32>(v827.x);
												let v829 = bitcast<f32>(v827.y);
												let v830 = bitcast<f32>(v827.z);
												let v831 = bitcast<f32>(v827.w);
												let v832 = (((v772 * v828) + (v773 * v829)) + (v774 * v830));
												var v833 = v825;
												var v834 = v824;
												var v835 = v823;
												var v836 = v822;
												var v837 = v821;
												var v838 = v820;
												var v839 = v819;
												var v840 = v818;
												var v841 = v817;
												var v842 = v816;
												var v843 = v815;
												if ((!(((v775 + v831) + (((v714 * (v772 - v828)) + (v715 * (v773 - v829))) + (v716 * (v774 - v830)))) >= 0f)) & (!(min(v775, v831) <= 0f))) {
													let v844 = contacts_[v826 + 1u];
													var v845 = v815;
													var v846 = v816;
													var v847 = v817;
													var v848 = v818;
													var v849 = v819;
													var v850 = v820;
													var v851 = v821;
													var v852 = v822;
													var v853 = v823;
													var v854 = v824;
													var v855 = v825;
													if ((((v844.w ^ v776.w) & 4095u) == 0u) & (v832 < v815)) {
														v845 = v832;
														v846 = v772;
														v847 = v773;
														v848 = v774;
														v849 = v777;
														v850 = v778;
														v851 = v779;
														v852 = v776.w;
														v853 = v828;
														v854 = v829;
														v855 = v830;
													}
													v833 = v855;
													v834 = v854;
													v835 = v853;
													v836 = v852;
													v837 = v851;
													v838 = v850;
													v839 = v849;
													v840 = v848;
													v841 = v847;
													v842 = v846;
													v843 = v845;
												}
												let v856 = (v814 + 1u);
												if (v856 == v717) {
													v803 = v833;
													v804 = v834;
													v805 = v835;
													v806 = v836;
													v807 = v837;
													v808 = v838;
													v809 = v839;
													v810 = v840;
													v811 = v841;
													v812 = v842;
													v813 = v843;
													break;
												}
												else {
													v791 = v856;
													v792 = v843;
													v793 = v842;
													v794 = v841;
													v795 = v840;
													v796 = v839;
													v797 = v838;
													v798 = v837;
													v799 = v836;
													v800 = v835;
													v801 = v834;
													v802 = v833;
													continue;
												}
											}
											v780 = v803;
											v781 = v804;
											v782 = v805;
											v783 = v806;
											v784 = v807;
											v785 = v808;
											v786 = v809;
											v787 = v810;
											v788 = v811;
											v789 = v812;
											v790 = v813;
										}
										let v857 = (v758 + 1u);
										if (v857 == v630) {
											v747 = v780;
											v748 = v781;
											v749 = v782;
											v750 = v783;
											v751 = v784;
											v752 = v785;
											v753 = v786;
											v754 = v787;
											v755 = v788;
											v756 = v789;
											v757 = v790;
											break;
										}
										else {
											v735 = v857;
											v736 = v790;
											v737 = v789;
											v738 = v788;
											v739 = v787;
											v740 = v786;
											v741 = v785;
											v742 = v784;
											v743 = v783;
											v744 = v782;
											v745 = v781;
											v746 = v780;
											continue;
										}
									}
									v723 = v757;
									v724 = v756;
									v725 = v755;
									v726 = v754;
									v727 = v753;
									v728 = v752;
									v729 = v751;
									v730 = (v750 & 4095u);
									v731 = v749;
									v732 = v748;
									v733 = v747;
								}
								var v858 = v684;
								var v859 = v683;
								var v860 = v682;
								var v861 = v681;
								var v862 = v680;
								var v863 = v679;
								if (!(v723 >= (-0.05f))) {
									let v864 = min(max((((-0.05f) - v723) * 1.6666667f), 0f), 1f);
									let v865 = max((1f - (sqrt((((v714 * v714) + (v715 * v715)) + (v716 * v716))) / v637)), 0f);
									let v866 = (v731 - (v724 * v723));
									let v867 = (v732 - (v725 * v723));
									let v868 = (v733 - (v726 * v723));
									let v869 = ((v729 * v726) + ((v728 * v725) + (v727 * v724)));
									let v870 = ((v729 * v868) + ((v727 * v866) + (v728 * v867)));
									let v871 = (v869 * v869);
									let v872 = (0.5f - v865);
									let v873 = (v865 * v865);
									let v874 = ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v875 = ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * ((v872 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v876 = ((v873 * v875) * ((v864 * v864) * (-(3f - (v864 * 2f)))));
									let v877 = (v637 * (v637 * (((v865 * v873) * ((v872 * v874) + 1.4623327f)) * (((v864 * 6f) * (1f - v864)) * 1.6666667f))));
									let v878 = (((v866 * v871) + (v727 * v870)) * v877);
									let v879 = (((v867 * v871) + (v728 * v870)) * v877);
									let v880 = (((v868 * v871) + (v729 * v870)) * v877);
									let v881 = pressure_point_[v712];
									let v882 = bitcast<f32>(v881.w);
									let v883 = (v619 * (v58 + (bitcast<f32>(materials_[v66].x) * (v882 * min(max(((v882 * 4f) + 3f), 0f), 1f)))));
									let v884 = ((v714 * v876) + v878);
									let v885 = ((v715 * v876) + v879);
									let v886 = ((v716 * v876) + v880);
									let v887 = (v684 + (v884 * v883));
									let v888 = (v683 + (v885 * v883));
									let v889 = (v682 + (v886 * v883));
									let v890 = (v681 + (v619 * v884));
									let v891 = (v680 + (v619 * v885));
									let v892 = (v679 + (v619 * v886));
									let v893 = (bitcast<f32>(materials_[v66 + 1u].x) * (v621 * (-v883)));
									let v894 = (v878 * v893);
									let v895 = (v879 * v893);
									let v896 = (v880 * v893);
									let v897 = v650 + v730 * 27u;
									let v898 = colliders_[v897 + 24u];
									let v899 = bitcast<f32>(v898.z);
									if (!(v899 == 0f)) {
										if (!(((v896 * v896) + ((v894 * v894) + (v895 * v895))) == 0f)) {
											let v900 = colliders_[v897 + 21u];
											let v901 = colliders_[v897 + 22u];
											let v902 = (v54 - bitcast<f32>(v900.w));
											let v903 = (v55 - bitcast<f32>(v901.x));
											let v904 = (v56 - bitcast<f32>(v901.y));
											let v905 = (1f / v899);
											let v906 = (v905 * ((v895 * v904) - (v896 * v903)));
											let v907 = (v905 * ((v896 * v902) - (v894 * v904)));
											let v908 = (v905 * ((v894 * v903) - (v895 * v902)));
											let v909 = v651 * 2u + v730 * 31u;
											let v910 = wide_from_float(min(max((v894 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v911 = u32(atomicAdd(&impulse_sums_[v909 * 2u], i32(v910.x)));
											let v912 = (u32((v911 > (v910.x ^ 4294967295u))) + vec2u(v910.y >> 0u, 0u).x);
											if (v912 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 1u], i32(v912));
											}
											let v913 = wide_from_float(min(max((v895 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v914 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 2u], i32(v913.x)));
											let v915 = (u32((v914 > (v913.x ^ 4294967295u))) + vec2u(v913.y >> 0u, 0u).x);
											if (v915 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 3u], i32(v915));
											}
											let v916 = wide_from_float(min(max((v896 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v917 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 4u], i32(v916.x)));
											let v918 = (u32((v917 > (v916.x ^ 4294967295u))) + vec2u(v916.y >> 0u, 0u).x);
											if (v918 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 5u], i32(v918));
											}
											let v919 = wide_from_float(min(max((v906 * 16777216f), (-1e+15f)), 1e+15f));
											let v920 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 6u], i32(v919.x)));
											let v921 = (u32((v920 > (v919.x ^ 4294967295u))) + vec2u(v919.y >> 0u, 0u).x);
											if (v921 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 7u], i32(v921));
											}
											let v922 = wide_from_float(min(max((v907 * 16777216f), (-1e+15f)), 1e+15f));
											let v923 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 8u], i32(v922.x)));
											let v924 = (u32((v923 > (v922.x ^ 4294967295u))) + vec2u(v922.y >> 0u, 0u).x);
											if (v924 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 9u], i32(v924));
											}
											let v925 = wide_from_float(min(max((v908 * 16777216f), (-1e+15f)), 1e+15f));
											let v926 = u32(atomicAdd(&impulse_sums_[v909 * 2u + 10u], i32(v925.x)));
											let v927 = (u32((v926 > (v925.x ^ 4294967295u))) + vec2u(v925.y >> 0u, 0u).x);
											if (v927 != 0u) {
												atomicAdd(&impulse_sums_[v909 * 2u + 11u], i32(v927));
											}
										}
									}
									v858 = v887;
									v859 = v888;
									v860 = v889;
									v861 = v890;
									v862 = v891;
									v863 = v892;
								}
								let v928 = (v678 + 1u);
								if (v928 == v639) {
									v666 = v858;
									v667 = v859;
									v668 = v860;
									v669 = v861;
									v670 = v862;
									v671 = v863;
									break;
								}
								else {
									v653 = v690;
									v654 = v689;
									v655 = v34;
									v656 = v691;
									v657 = v688;
									v658 = v687;
									v659 = v928;
									v660 = v863;
									v661 = v862;
									v662 = v861;
									v663 = v860;
									v664 = v859;
									v665 = v858;
									continue;
								}
							}
							let v929 = stack[102u];
							v640 = v671;
							v641 = v670;
							v642 = v669;
							v643 = v668;
							v644 = v667;
							v645 = v666;
							v646 = v929;
						}
						v623 = v640;
						v624 = v641;
						v625 = v642;
						v626 = v643;
						v627 = v644;
						v628 = v645;
						v629 = v646;
					}
					let v930 = bitcast<f32>(materials_[v66].x);
					let v931 = 0u * 0x01010101u;
					local1[0u] = v931;
					local1[1u] = v931;
					local1[2u] = v931;
					local1[3u] = v931;
					local1[4u] = v931;
					local1[5u] = v931;
					local1[6u] = v931;
					local1[7u] = v931;
					let v932 = 0u * 0x01010101u;
					local0[0u] = v932;
					local0[1u] = v932;
					local0[2u] = v932;
					local0[3u] = v932;
					local0[4u] = v932;
					local0[5u] = v932;
					local0[6u] = v932;
					local0[7u] = v932;
					let v933 = (v629 != 0u);
					var v934 = 0f;
					var v935 = 0f;
					var v936 = 0f;
					var v937 = 0f;
					var v938 = 0f;
					var v939 = 0f;
					if v933 {
						let v940 = (v46 * 6.4f);
						let v941 = (v940 * v940);
						let v942 = (v46 * 4.6f);
						let v943 = (1f / v942);
						let v944 = (signature_[13u].z != 0u);
						let v945 = ((signature_[17u].x + 5u) / 6u);
						let v946 = v83 + u32(i32(((v89 << 2u) * v945)) >> 2u);
						let v947 = v946 * 4u + v34;
						let v948 = (v945 << 2u);
						let v949 = signature_[21u].z;
						let v950 = v949 + v89;
						let v951 = (v58 * 2f);
						let v952 = v83 * 4u + v34;
						var v953 = 0f;
						var v954 = 0f;
						var v955 = 0f;
						var v956 = 0f;
						var v957 = 1u;
						var v958 = 0f;
						var v959 = 0f;
						var v960 = f32();
						var v961 = f32();
						var v962 = f32();
						var v963 = f32();
						var v964 = f32();
						var v965 = f32();
						loop {
							let v966 = v953;
							let v967 = v954;
							let v968 = v955;
							let v969 = v956;
							let v970 = v957;
							let v971 = v958;
							let v972 = v959;
							let v973 = countTrailingZeros(v970);
							let v974 = (v970 != 0u);
							var v975 = 1f;
							var v976 = 0f;
							var v977 = 0f;
							var v978 = 0f;
							var v979 = 0f;
							var v980 = v973;
							var v981 = 0f;
							if v974 {
								var v982 = v970;
								var v983 = 0f;
								var v984 = v973;
								var v985 = 0f;
								var v986 = 0f;
								var v987 = 0f;
								var v988 = 0f;
								var v989 = 1f;
								var v990 = u32();
								var v991 = f32();
								var v992 = f32();
								var v993 = f32();
								var v994 = f32();
								var v995 = f32();
								var v996 = f32();
								loop {
									let v997 = v982;
									let v998 = v983;
									let v999 = v984;
									let v1000 = v985;
									let v1001 = v986;
									let v1002 = v987;
									let v1003 = v988;
									let v1004 = v989;
									let v1005 = countTrailingZeros(v997);
									let v1006 = v1005 * 2u;
									let v1007 = stack[v1006 * 4u + 103u];
									let v1008 = bitcast<f32>(v1007);
									let v1009 = stack[v1006 * 4u + 104u];
									let v1010 = bitcast<f32>(v1009);
									let v1011 = stack[v1006 * 4u + 105u];
									let v1012 = bitcast<f32>(v1011);
									let v1013 = stack[v1006 * 4u + 106u];
									let v1014 = stack[v1006 * 4u + 107u];
									let v1015 = bitcast<f32>(v1014);
									let v1016 = stack[v1006 * 4u + 108u];
									let v1017 = stack[v1006 * 4u + 110u];
									let v1018 = bitcast<f32>(v1017);
									let v1019 = max(bitcast<f32>(v1013), 0f);
									let v1020 = (1u << v1005);
									var v1021 = v1019;
									var v1022 = v1004;
									if (v1020 != v970) {
										var v1023 = (v1020 ^ v970);
										var v1024 = v1019;
										var v1025 = v1004;
										var v1026 = f32();
										var v1027 = f32();
										loop {
											let v1028 = v1023;
											let v1029 = v1024;
											let v1030 = v1025;
											let v1031 = countTrailingZeros(v1028);
											let v1032 = v1031 * 2u;
											let v1033 = stack[v1032 * 4u + 103u];
											let v1034 = stack[v1032 * 4u + 104u];
											let v1035 = stack[v1032 * 4u + 105u];
											let v1036 = stack[v1032 * 4u + 106u];
											let v1037 = max((-(((v1008 * bitcast<f32>(v1033)) + (v1010 * bitcast<f32>(v1034))) + (v1012 * bitcast<f32>(v1035)))), 0f);
											let v1038 = (v1029 + (max(bitcast<f32>(v1036), 0f) * v1037));
											let v1039 = select(v1030, (v1030 * (v1037 + 1f)), (v1031 > v1005));
											let v1040 = ((v1028 + 4294967295u) & v1028);
											if (v1040 == 0u) {
												v1026 = v1038;
												v1027 = v1039;
												break;
											}
											else {
												v1023 = v1040;
												v1024 = v1038;
												v1025 = v1039;
												continue;
											}
										}
										v1021 = v1026;
										v1022 = v1027;
									}
									let v1041 = (v1015 * v1022);
									let v1042 = (v1021 * 4f);
									let v1043 = (v1003 + (v1019 * v1042));
									let v1044 = (v1002 + (v1008 * v1042));
									let v1045 = (v1001 + (v1010 * v1042));
									let v1046 = (v1000 + (v1012 * v1042));
									var v1047 = true;
									if (v997 != v970) {
										let v1048 = v999 * 2u;
										let v1049 = stack[v1048 * 4u + 110u];
										let v1050 = bitcast<f32>(v1049);
										var v1051 = bool();
										var v1052 = true;
										if (v1018 == v1050) {
											let v1053 = stack[v1048 * 4u + 108u];
											var v1054 = bool();
											var v1055 = true;
											if (v1016 != v1053) {
												v1054 = (v1016 < v1053);
												v1055 = false;
											}
											var v1056 = v1054;
											if v1055 {
												let v1057 = stack[v1048 * 4u + 103u];
												let v1058 = stack[v1048 * 4u + 104u];
												let v1059 = stack[v1048 * 4u + 105u];
												v1056 = (((((v1008 - bitcast<f32>(v1057)) * 0.31f) - (v1010 - bitcast<f32>(v1058))) + ((v1012 - bitcast<f32>(v1059)) * 0.57f)) > 0f);
											}
											v1051 = v1056;
											v1052 = false;
										}
										var v1060 = v1051;
										if v1052 {
											v1060 = (v1018 < v1050);
										}
										v1047 = v1060;
									}
									var v1061 = v999;
									var v1062 = v998;
									if v1047 {
										v1061 = v1005;
										v1062 = v1042;
									}
									let v1063 = ((v997 + 4294967295u) & v997);
									if (v1063 == 0u) {
										v990 = v1061;
										v991 = v1062;
										v992 = v1041;
										v993 = v1043;
										v994 = v1044;
										v995 = v1045;
										v996 = v1046;
										break;
									}
									else {
										v982 = v1063;
										v983 = v1062;
										v984 = v1061;
										v985 = v1046;
										v986 = v1045;
										v987 = v1044;
										v988 = v1043;
										v989 = v1041;
										continue;
									}
								}
								v975 = v992;
								v976 = v993;
								v977 = v994;
								v978 = v995;
								v979 = v996;
								v980 = v990;
								v981 = v991;
							}
							var v1064 = v971;
							var v1065 = v972;
							var v1066 = v969;
							var v1067 = v968;
							var v1068 = v967;
							var v1069 = v966;
							if ((v975 > 0.01f) & (v976 < v941)) {
								let v1070 = v980 * 2u;
								let v1071 = stack[v1070 * 4u + 103u];
								let v1072 = bitcast<f32>(v1071);
								let v1073 = stack[v1070 * 4u + 104u];
								let v1074 = bitcast<f32>(v1073);
								let v1075 = stack[v1070 * 4u + 105u];
								let v1076 = bitcast<f32>(v1075);
								let v1077 = stack[v1070 * 4u + 106u];
								let v1078 = bitcast<f32>(v1077);
								var v1079 = u32();
								var v1080 = f32();
								var v1081 = f32();
								var v1082 = f32();
								var v1083 = f32();
								var v1084 = f32();
								var v1085 = f32();
								var v1086 = f32();
								var v1087 = f32();
								var v1088 = f32();
								var v1089 = f32();
								var v1090 = true;
								if v944 {
									let v1091 = stack[v1070 * 4u + 109u];
									let v1092 = ((v1091 & 2097152u) == 0u);
									let v1093 = (!v1092);
									let v1094 = select(2f, 0.87f, v1092);
									let v1095 = neighbor_count_[v38];
									let v1096 = select((v1095 & 1073741823u), 0u, (v1095 == 4294967295u));
									let v1097 = neighbors_[v84 * 4u];
									let v1098 = neighbors_[v84 * 4u + 1u];
									let v1099 = neighbors_[v84 * 4u + 2u];
									let v1100 = neighbors_[v84 * 4u + 3u];
									var v1101 = 0u;
									if v90 {
										let v1102 = neighbors_[v947];
										v1101 = v1102;
									}
									var v1103 = 0u;
									var v1104 = 0u;
									var v1105 = 0f;
									var v1106 = 0f;
									var v1107 = 0f;
									var v1108 = 0f;
									var v1109 = 0f;
									var v1110 = 0f;
									var v1111 = 0f;
									var v1112 = 0f;
									var v1113 = 0f;
									var v1114 = 0f;
									if (v1096 != 0u) {
										let v1115 = ((v1096 + 4294967295u) / 6u);
										let v1116 = (v1115 + 1u);
										var v1117 = v1097;
										var v1118 = v1098;
										var v1119 = v1099;
										var v1120 = v1100;
										var v1121 = 0u;
										var v1122 = 1u;
										var v1123 = v1101;
										var v1124 = 0u;
										var v1125 = 0f;
										var v1126 = 0f;
										var v1127 = 0f;
										var v1128 = 0f;
										var v1129 = 0f;
										var v1130 = 0f;
										var v1131 = 0f;
										var v1132 = 0f;
										var v1133 = 0f;
										var v1134 = 0f;
										var v1135 = u32();
										var v1136 = f32();
										var v1137 = f32();
										var v1138 = f32();
										var v1139 = f32();
										var v1140 = f32();
										var v1141 = f32();
										var v1142 = f32();
										var v1143 = f32();
										var v1144 = f32();
										var v1145 = f32();
										loop {
											let v1146 = v1117;
											let v1147 = v1118;
											let v1148 = v1119;
											let v1149 = v1120;
											let v1150 = v1121;
											let v1151 = v1122;
											let v1152 = v1123;
											let v1153 = v1124;
											let v1154 = v1125;
											let v1155 = v1126;
											let v1156 = v1127;
											let v1157 = v1128;
											let v1158 = v1129;
											let v1159 = v1130;
											let v1160 = v1131;
											let v1161 = v1132;
											let v1162 = v1133;
											let v1163 = v1134;
											let v1164 = (v1146 & 2097151u);
											let v1165 = (rotate_in(v1147, v1146, 11u) & 2097151u);
											let v1166 = (v1147 >> 10u);
											let v1167 = (v1148 & 2097151u);
											let v1168 = (rotate_in(v1149, v1148, 11u) & 2097151u);
											let v1169 = (v1149 >> 10u);
											var v1170 = v1164;
											var v1171 = v1165;
											var v1172 = v1166;
											var v1173 = v1167;
											var v1174 = v1168;
											var v1175 = v1169;
											if (v1152 != 0u) {
												v1170 = (((v1152 << 21u) & 31457280u) | v1164);
												v1171 = (((v1152 << 17u) & 31457280u) | v1165);
												v1172 = (((v1152 << 13u) & 31457280u) | v1166);
												v1173 = (((v1152 << 9u) & 31457280u) | v1167);
												v1174 = (((v1152 << 5u) & 31457280u) | v1168);
												v1175 = (((v1152 << 1u) & 31457280u) | v1169);
											}
											let v1176 = (v1150 + 6u);
											var v1177 = v1146;
											var v1178 = v1147;
											var v1179 = v1148;
											var v1180 = v1149;
											var v1181 = v1152;
											if (v1176 < v1096) {
												let v1182 = v84 + (v1151 * v89);
												let v1183 = neighbors_[v1182 * 4u];
												let v1184 = neighbors_[v1182 * 4u + 1u];
												let v1185 = neighbors_[v1182 * 4u + 2u];
												let v1186 = neighbors_[v1182 * 4u + 3u];
												var v1187 = 0u;
												if v90 {
													let v1188 = v952 + ((v1151 + v948) * v89);
													let v1189 = neighbors_[v1188];
													v1187 = v1189;
												}
												v1177 = v1183;
												v1178 = v1184;
												v1179 = v1185;
												v1180 = v1186;
												v1181 = v1187;
											}
											let v1190 = v51 + v1170;
											let v1191 = pressure_point_[v1190];
											let v1192 = bitcast<f32>(v1191.w);
											let v1193 = (bitcast<f32>(v1191.x) - v54);
											let v1194 = (bitcast<f32>(v1191.y) - v55);
											let v1195 = (bitcast<f32>(v1191.z) - v56);
											let v1196 = v949 + v1170;
											let v1197 = nearest_walls_[v1196];
											let v1198 = bitcast<f32>(v1197.x);
											let v1199 = bitcast<f32>(v1197.y);
											let v1200 = bitcast<f32>(v1197.z);
											let v1201 = bitcast<f32>(v1197.w);
											let v1202 = (((v1072 * v1193) + (v1074 * v1194)) + (v1076 * v1195));
											let v1203 = select(0f, 1f, ((((v1072 * v1198) + (v1074 * v1199)) + (v1076 * v1200)) > v1094));
											let v1204 = max(v1203, select(0f, 1f, ((((v1198 * v1198) + (v1199 * v1199)) + (v1200 * v1200)) < 0.5f)));
											var v1205 = v1153;
											if (v1204 < 1f) {
												stack[v1153] = v1170;
												v1205 = (v1153 + 1u);
											}
											let v1206 = (v1201 - (v1078 + v1202));
											let v1207 = max(v1206, (v1206 * v1203));
											let v1208 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1193 * (v977 + v1193)) + (v1194 * (v978 + v1194))) + (v1195 * (v979 + v1195)))) + (v981 * v1207)), 0f)))), 0f), 1f);
											let v1209 = (0.5f - v1208);
											let v1210 = ((v1209 * ((v1209 * ((v1209 * ((v1209 * ((v1209 * ((v1209 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1211 = (v1204 * ((v1208 * v1208) * v1210));
											let v1212 = (v1161 + v1211);
											let v1213 = (v1162 + (v1193 * v1211));
											let v1214 = (v1163 + (v1194 * v1211));
											let v1215 = (v1155 + (v1195 * v1211));
											let v1216 = (v1154 + (v1207 * v1211));
											let v1217 = ((v58 * v1211) + (v1192 * v1211));
											let v1218 = (v1160 + v1217);
											let v1219 = (v1159 + (v1193 * v1217));
											let v1220 = (v1158 + (v1194 * v1217));
											let v1221 = (v1157 + (v1195 * v1217));
											let v1222 = (v1156 + (v1207 * v1217));
											let v1223 = v51 + v1171;
											let v1224 = pressure_point_[v1223];
											let v1225 = bitcast<f32>(v1224.w);
											let v1226 = (bitcast<f32>(v1224.x) - v54);
											let v1227 = (bitcast<f32>(v1224.y) - v55);
											let v1228 = (bitcast<f32>(v1224.z) - v56);
											let v1229 = v949 + v1171;
											let v1230 = nearest_walls_[v1229];
											let v1231 = bitcast<f32>(v1230.x);
											let v1232 = bitcast<f32>(v1230.y);
											let v1233 = bitcast<f32>(v1230.z);
											let v1234 = bitcast<f32>(v1230.w);
											let v1235 = (((v1072 * v1226) + (v1074 * v1227)) + (v1076 * v1228));
											let v1236 = select(0f, 1f, ((((v1072 * v1231) + (v1074 * v1232)) + (v1076 * v1233)) > v1094));
											let v1237 = max(v1236, select(0f, 1f, ((((v1231 * v1231) + (v1232 * v1232)) + (v1233 * v1233)) < 0.5f)));
											var v1238 = v1205;
											if (v1237 < 1f) {
												stack[v1205] = v1171;
												v1238 = (v1205 + 1u);
											}
											let v1239 = (v1234 - (v1078 + v1235));
											let v1240 = max(v1239, (v1239 * v1236));
											let v1241 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1226 * (v977 + v1226)) + (v1227 * (v978 + v1227))) + (v1228 * (v979 + v1228)))) + (v981 * v1240)), 0f)))), 0f), 1f);
											let v1242 = (0.5f - v1241);
											let v1243 = ((v1242 * ((v1242 * ((v1242 * ((v1242 * ((v1242 * ((v1242 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1244 = (v1237 * ((v1241 * v1241) * v1243));
											let v1245 = (v1212 + v1244);
											let v1246 = (v1213 + (v1226 * v1244));
											let v1247 = (v1214 + (v1227 * v1244));
											let v1248 = (v1215 + (v1228 * v1244));
											let v1249 = (v1216 + (v1240 * v1244));
											let v1250 = ((v58 * v1244) + (v1225 * v1244));
											let v1251 = (v1218 + v1250);
											let v1252 = (v1219 + (v1226 * v1250));
											let v1253 = (v1220 + (v1227 * v1250));
											let v1254 = (v1221 + (v1228 * v1250));
											let v1255 = (v1222 + (v1240 * v1250));
											let v1256 = v51 + v1172;
											let v1257 = pressure_point_[v1256];
											let v1258 = bitcast<f32>(v1257.w);
											let v1259 = (bitcast<f32>(v1257.x) - v54);
											let v1260 = (bitcast<f32>(v1257.y) - v55);
											let v1261 = (bitcast<f32>(v1257.z) - v56);
											let v1262 = v949 + v1172;
											let v1263 = nearest_walls_[v1262];
											let v1264 = bitcast<f32>(v1263.x);
											let v1265 = bitcast<f32>(v1263.y);
											let v1266 = bitcast<f32>(v1263.z);
											let v1267 = bitcast<f32>(v1263.w);
											let v1268 = (((v1072 * v1259) + (v1074 * v1260)) + (v1076 * v1261));
											let v1269 = select(0f, 1f, ((((v1072 * v1264) + (v1074 * v1265)) + (v1076 * v1266)) > v1094));
											let v1270 = max(v1269, select(0f, 1f, ((((v1264 * v1264) + (v1265 * v1265)) + (v1266 * v1266)) < 0.5f)));
											var v1271 = v1238;
											if (v1270 < 1f) {
												stack[v1238] = v1172;
												v1271 = (v1238 + 1u);
											}
											let v1272 = (v1267 - (v1078 + v1268));
											let v1273 = max(v1272, (v1272 * v1269));
											let v1274 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1259 * (v977 + v1259)) + (v1260 * (v978 + v1260))) + (v1261 * (v979 + v1261)))) + (v981 * v1273)), 0f)))), 0f), 1f);
											let v1275 = (0.5f - v1274);
											let v1276 = ((v1275 * ((v1275 * ((v1275 * ((v1275 * ((v1275 * ((v1275 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1277 = (v1270 * ((v1274 * v1274) * v1276));
											let v1278 = (v1245 + v1277);
											let v1279 = (v1246 + (v1259 * v1277));
											let v1280 = (v1247 + (v1260 * v1277));
											let v1281 = (v1248 + (v1261 * v1277));
											let v1282 = (v1249 + (v1273 * v1277));
											let v1283 = ((v58 * v1277) + (v1258 * v1277));
											let v1284 = (v1251 + v1283);
											let v1285 = (v1252 + (v1259 * v1283));
											let v1286 = (v1253 + (v1260 * v1283));
											let v1287 = (v1254 + (v1261 * v1283));
											let v1288 = (v1255 + (v1273 * v1283));
											let v1289 = v51 + v1173;
											let v1290 = pressure_point_[v1289];
											let v1291 = bitcast<f32>(v1290.w);
											let v1292 = (bitcast<f32>(v1290.x) - v54);
											let v1293 = (bitcast<f32>(v1290.y) - v55);
											let v1294 = (bitcast<f32>(v1290.z) - v56);
											let v1295 = v949 + v1173;
											let v1296 = nearest_walls_[v1295];
											let v1297 = bitcast<f32>(v1296.x);
											let v1298 = bitcast<f32>(v1296.y);
											let v1299 = bitcast<f32>(v1296.z);
											let v1300 = bitcast<f32>(v1296.w);
											let v1301 = (((v1072 * v1292) + (v1074 * v1293)) + (v1076 * v1294));
											let v1302 = select(0f, 1f, ((((v1072 * v1297) + (v1074 * v1298)) + (v1076 * v1299)) > v1094));
											let v1303 = max(v1302, select(0f, 1f, ((((v1297 * v1297) + (v1298 * v1298)) + (v1299 * v1299)) < 0.5f)));
											var v1304 = v1271;
											if (v1303 < 1f) {
												stack[v1271] = v1173;
												v1304 = (v1271 + 1u);
											}
											let v1305 = (v1300 - (v1078 + v1301));
											let v1306 = max(v1305, (v1305 * v1302));
											let v1307 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1292 * (v977 + v1292)) + (v1293 * (v978 + v1293))) + (v1294 * (v979 + v1294)))) + (v981 * v1306)), 0f)))), 0f), 1f);
											let v1308 = (0.5f - v1307);
											let v1309 = ((v1308 * ((v1308 * ((v1308 * ((v1308 * ((v1308 * ((v1308 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1310 = (v1303 * ((v1307 * v1307) * v1309));
											let v1311 = (v1278 + v1310);
											let v1312 = (v1279 + (v1292 * v1310));
											let v1313 = (v1280 + (v1293 * v1310));
											let v1314 = (v1281 + (v1294 * v1310));
											let v1315 = (v1282 + (v1306 * v1310));
											let v1316 = ((v58 * v1310) + (v1291 * v1310));
											let v1317 = (v1284 + v1316);
											let v1318 = (v1285 + (v1292 * v1316));
											let v1319 = (v1286 + (v1293 * v1316));
											let v1320 = (v1287 + (v1294 * v1316));
											let v1321 = (v1288 + (v1306 * v1316));
											let v1322 = v51 + v1174;
											let v1323 = pressure_point_[v1322];
											let v1324 = bitcast<f32>(v1323.w);
											let v1325 = (bitcast<f32>(v1323.x) - v54);
											let v1326 = (bitcast<f32>(v1323.y) - v55);
											let v1327 = (bitcast<f32>(v1323.z) - v56);
											let v1328 = v949 + v1174;
											let v1329 = nearest_walls_[v1328];
											let v1330 = bitcast<f32>(v1329.x);
											let v1331 = bitcast<f32>(v1329.y);
											let v1332 = bitcast<f32>(v1329.z);
											let v1333 = bitcast<f32>(v1329.w);
											let v1334 = (((v1072 * v1325) + (v1074 * v1326)) + (v1076 * v1327));
											let v1335 = select(0f, 1f, ((((v1072 * v1330) + (v1074 * v1331)) + (v1076 * v1332)) > v1094));
											let v1336 = max(v1335, select(0f, 1f, ((((v1330 * v1330) + (v1331 * v1331)) + (v1332 * v1332)) < 0.5f)));
											var v1337 = v1304;
											if (v1336 < 1f) {
												stack[v1304] = v1174;
												v1337 = (v1304 + 1u);
											}
											let v1338 = (v1333 - (v1078 + v1334));
											let v1339 = max(v1338, (v1338 * v1335));
											let v1340 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1325 * (v977 + v1325)) + (v1326 * (v978 + v1326))) + (v1327 * (v979 + v1327)))) + (v981 * v1339)), 0f)))), 0f), 1f);
											let v1341 = (0.5f - v1340);
											let v1342 = ((v1341 * ((v1341 * ((v1341 * ((v1341 * ((v1341 * ((v1341 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1343 = (v1336 * ((v1340 * v1340) * v1342));
											let v1344 = (v1311 + v1343);
											let v1345 = (v1312 + (v1325 * v1343));
											let v1346 = (v1313 + (v1326 * v1343));
											let v1347 = (v1314 + (v1327 * v1343));
											let v1348 = (v1315 + (v1339 * v1343));
											let v1349 = ((v58 * v1343) + (v1324 * v1343));
											let v1350 = (v1317 + v1349);
											let v1351 = (v1318 + (v1325 * v1349));
											let v1352 = (v1319 + (v1326 * v1349));
											let v1353 = (v1320 + (v1327 * v1349));
											let v1354 = (v1321 + (v1339 * v1349));
											let v1355 = v51 + v1175;
											let v1356 = pressure_point_[v1355];
											let v1357 = bitcast<f32>(v1356.w);
											let v1358 = (bitcast<f32>(v1356.x) - v54);
											let v1359 = (bitcast<f32>(v1356.y) - v55);
											let v1360 = (bitcast<f32>(v1356.z) - v56);
											let v1361 = v949 + v1175;
											let v1362 = nearest_walls_[v1361];
											let v1363 = bitcast<f32>(v1362.x);
											let v1364 = bitcast<f32>(v1362.y);
											let v1365 = bitcast<f32>(v1362.z);
											let v1366 = bitcast<f32>(v1362.w);
											let v1367 = (((v1072 * v1358) + (v1074 * v1359)) + (v1076 * v1360));
											let v1368 = select(0f, 1f, ((((v1072 * v1363) + (v1074 * v1364)) + (v1076 * v1365)) > v1094));
											let v1369 = max(v1368, select(0f, 1f, ((((v1363 * v1363) + (v1364 * v1364)) + (v1365 * v1365)) < 0.5f)));
											var v1370 = v1337;
											if (v1369 < 1f) {
												stack[v1337] = v1175;
												v1370 = (v1337 + 1u);
											}
											let v1371 = (v1366 - (v1078 + v1367));
											let v1372 = max(v1371, (v1371 * v1368));
											let v1373 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1358 * (v977 + v1358)) + (v1359 * (v978 + v1359))) + (v1360 * (v979 + v1360)))) + (v981 * v1372)), 0f)))), 0f), 1f);
											let v1374 = (0.5f - v1373);
											let v1375 = ((v1374 * ((v1374 * ((v1374 * ((v1374 * ((v1374 * ((v1374 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1376 = (v1369 * ((v1373 * v1373) * v1375));
											let v1377 = (v1344 + v1376);
											let v1378 = (v1345 + (v1358 * v1376));
											let v1379 = (v1346 + (v1359 * v1376));
											let v1380 = (v1347 + (v1360 * v1376));
											let v1381 = (v1348 + (v1372 * v1376));
											let v1382 = ((v58 * v1376) + (v1357 * v1376));
											let v1383 = (v1350 + v1382);
											let v1384 = (v1351 + (v1358 * v1382));
											let v1385 = (v1352 + (v1359 * v1382));
											let v1386 = (v1353 + (v1360 * v1382));
											let v1387 = (v1354 + (v1372 * v1382));
											if (v1151 == v1116) {
												v1135 = v1370;
												v1136 = v1377;
												v1137 = v1378;
												v1138 = v1379;
												v1139 = v1380;
												v1140 = v1381;
												v1141 = v1383;
												v1142 = v1384;
												v1143 = v1385;
												v1144 = v1386;
												v1145 = v1387;
												break;
											}
											else {
												v1117 = v1177;
												v1118 = v1178;
												v1119 = v1179;
												v1120 = v1180;
												v1121 = v1176;
												v1122 = (v1151 + 1u);
												v1123 = v1181;
												v1124 = v1370;
												v1125 = v1381;
												v1126 = v1380;
												v1127 = v1387;
												v1128 = v1386;
												v1129 = v1385;
												v1130 = v1384;
												v1131 = v1383;
												v1132 = v1377;
												v1133 = v1378;
												v1134 = v1379;
												continue;
											}
										}
										v1103 = ((v1115 * 6u) + 6u);
										v1104 = v1135;
										v1105 = v1140;
										v1106 = v1139;
										v1107 = v1145;
										v1108 = v1144;
										v1109 = v1143;
										v1110 = v1142;
										v1111 = v1141;
										v1112 = v1136;
										v1113 = v1137;
										v1114 = v1138;
									}
									let v1388 = (v1103 - v1096);
									var v1389 = v1105;
									var v1390 = v1106;
									var v1391 = v1107;
									var v1392 = v1108;
									var v1393 = v1109;
									var v1394 = v1110;
									var v1395 = v1111;
									var v1396 = v1112;
									var v1397 = v1113;
									var v1398 = v1114;
									if (v1104 != 0u) {
										let v1399 = (v970 == 1u);
										var v1400 = 0u;
										var v1401 = v1105;
										var v1402 = v1106;
										var v1403 = v1107;
										var v1404 = v1108;
										var v1405 = v1109;
										var v1406 = v1110;
										var v1407 = v1111;
										var v1408 = v1112;
										var v1409 = v1113;
										var v1410 = v1114;
										var v1411 = f32();
										var v1412 = f32();
										var v1413 = f32();
										var v1414 = f32();
										var v1415 = f32();
										var v1416 = f32();
										var v1417 = f32();
										var v1418 = f32();
										var v1419 = f32();
										var v1420 = f32();
										loop {
											let v1421 = v1400;
											let v1422 = v1401;
											let v1423 = v1402;
											let v1424 = v1403;
											let v1425 = v1404;
											let v1426 = v1405;
											let v1427 = v1406;
											let v1428 = v1407;
											let v1429 = v1408;
											let v1430 = v1409;
											let v1431 = v1410;
											let v1432 = stack[v1421];
											let v1433 = v51 + v1432;
											let v1434 = pressure_point_[v1433];
											let v1435 = bitcast<f32>(v1434.w);
											let v1436 = (bitcast<f32>(v1434.x) - v54);
											let v1437 = (bitcast<f32>(v1434.y) - v55);
											let v1438 = (bitcast<f32>(v1434.z) - v56);
											let v1439 = v949 + v1432;
											let v1440 = nearest_walls_[v1439];
											let v1441 = bitcast<f32>(v1440.x);
											let v1442 = bitcast<f32>(v1440.y);
											let v1443 = bitcast<f32>(v1440.z);
											let v1444 = bitcast<f32>(v1440.w);
											let v1445 = v950 + v1432;
											let v1446 = nearest_walls_[v1445];
											let v1447 = bitcast<f32>(v1446.x);
											let v1448 = bitcast<f32>(v1446.y);
											let v1449 = bitcast<f32>(v1446.z);
											let v1450 = bitcast<f32>(v1446.w);
											let v1451 = (((v1072 * v1441) + (v1074 * v1442)) + (v1076 * v1443));
											var v1452 = v1451;
											if v1093 {
												v1452 = max(v1451, select((-1f), 1f, (((((v1441 * v1441) + (v1442 * v1442)) + (v1443 * v1443)) + (-1.01f)) > 0f)));
											}
											let v1453 = (v1444 - (v1078 + (((v1072 * v1436) + (v1074 * v1437)) + (v1076 * v1438))));
											let v1454 = (((v1072 * v1447) + (v1074 * v1448)) + (v1076 * v1449));
											var v1455 = v1454;
											if v1093 {
												v1455 = max(v1454, select((-1f), 1f, (((((v1447 * v1447) + (v1448 * v1448)) + (v1449 * v1449)) + (-1.01f)) > 0f)));
											}
											let v1456 = max(v1452, v1455);
											let v1457 = select(0f, 1f, ((v1456 + (-0.48f)) > 0f));
											let v1458 = (v1453 + (((v1450 - v1444) * select(0f, 1f, (v1456 > v1452))) * v1457));
											let v1459 = max(v1458, (v1457 * v1458));
											var v1460 = v1431;
											var v1461 = v1430;
											var v1462 = v1429;
											var v1463 = v1428;
											var v1464 = v1427;
											var v1465 = v1426;
											var v1466 = v1425;
											var v1467 = v1424;
											var v1468 = v1423;
											var v1469 = v1422;
											var v1470 = 0f;
											if v1399 {
												let v1471 = (min(max(((v1452 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1459 > v1453)));
												var v1472 = v1422;
												var v1473 = v1423;
												var v1474 = v1424;
												var v1475 = v1425;
												var v1476 = v1426;
												var v1477 = v1427;
												var v1478 = v1428;
												var v1479 = v1429;
												var v1480 = v1430;
												var v1481 = v1431;
												if (v1471 > 0f) {
													let v1482 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1436 * (v977 + v1436)) + (v1437 * (v978 + v1437))) + (v1438 * (v979 + v1438)))) + (v981 * v1453)), 0f)))), 0f), 1f);
													let v1483 = (0.5f - v1482);
													let v1484 = ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
													let v1485 = (((v1482 * v1482) * v1484) * v1471);
													let v1486 = ((v58 * v1485) + (v1435 * v1485));
													v1472 = (v1422 + (v1453 * v1485));
													v1473 = (v1423 + (v1438 * v1485));
													v1474 = (v1424 + (v1453 * v1486));
													v1475 = (v1425 + (v1438 * v1486));
													v1476 = (v1426 + (v1437 * v1486));
													v1477 = (v1427 + (v1436 * v1486));
													v1478 = (v1428 + v1486);
													v1479 = (v1429 + v1485);
													v1480 = (v1430 + (v1436 * v1485));
													v1481 = (v1431 + (v1437 * v1485));
												}
												v1460 = v1481;
												v1461 = v1480;
												v1462 = v1479;
												v1463 = v1478;
												v1464 = v1477;
												v1465 = v1476;
												v1466 = v1475;
												v1467 = v1474;
												v1468 = v1473;
												v1469 = v1472;
												v1470 = v1471;
											}
											let v1487 = min(max((1f - (v943 * sqrt(max(((v976 + (((v1436 * (v977 + v1436)) + (v1437 * (v978 + v1437))) + (v1438 * (v979 + v1438)))) + (v981 * v1459)), 0f)))), 0f), 1f);
											let v1488 = (0.5f - v1487);
											let v1489 = ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * ((v1488 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1490 = (((v1487 * v1487) * v1489) * (1f - v1470));
											let v1491 = (v1462 + v1490);
											let v1492 = (v1461 + (v1436 * v1490));
											let v1493 = (v1460 + (v1437 * v1490));
											let v1494 = (v1468 + (v1438 * v1490));
											let v1495 = (v1469 + (v1459 * v1490));
											let v1496 = ((v58 * v1490) + (v1435 * v1490));
											let v1497 = (v1463 + v1496);
											let v1498 = (v1464 + (v1436 * v1496));
											let v1499 = (v1465 + (v1437 * v1496));
											let v1500 = (v1466 + (v1438 * v1496));
											let v1501 = (v1467 + (v1459 * v1496));
											let v1502 = (v1421 + 1u);
											if (v1502 == v1104) {
												v1411 = v1491;
												v1412 = v1492;
												v1413 = v1493;
												v1414 = v1494;
												v1415 = v1495;
												v1416 = v1497;
												v1417 = v1498;
												v1418 = v1499;
												v1419 = v1500;
												v1420 = v1501;
												break;
											}
											else {
												v1400 = v1502;
												v1401 = v1495;
												v1402 = v1494;
												v1403 = v1501;
												v1404 = v1500;
												v1405 = v1499;
												v1406 = v1498;
												v1407 = v1497;
												v1408 = v1491;
												v1409 = v1492;
												v1410 = v1493;
												continue;
											}
										}
										v1389 = v1415;
										v1390 = v1414;
										v1391 = v1420;
										v1392 = v1419;
										v1393 = v1418;
										v1394 = v1417;
										v1395 = v1416;
										v1396 = v1411;
										v1397 = v1412;
										v1398 = v1413;
									}
									v1079 = v1388;
									v1080 = v1389;
									v1081 = v1390;
									v1082 = v1391;
									v1083 = v1392;
									v1084 = v1393;
									v1085 = v1394;
									v1086 = v1395;
									v1087 = v1396;
									v1088 = v1397;
									v1089 = v1398;
									v1090 = false;
								}
								var v1503 = v1079;
								var v1504 = v1080;
								var v1505 = v1081;
								var v1506 = v1082;
								var v1507 = v1083;
								var v1508 = v1084;
								var v1509 = v1085;
								var v1510 = v1086;
								var v1511 = v1087;
								var v1512 = v1088;
								var v1513 = v1089;
								if v1090 {
									let v1514 = neighbor_count_[v38];
									let v1515 = select((v1514 & 1073741823u), 0u, (v1514 == 4294967295u));
									let v1516 = neighbors_[v84 * 4u];
									let v1517 = neighbors_[v84 * 4u + 1u];
									let v1518 = neighbors_[v84 * 4u + 2u];
									let v1519 = neighbors_[v84 * 4u + 3u];
									var v1520 = 0u;
									if v90 {
										let v1521 = neighbors_[v947];
										v1520 = v1521;
									}
									var v1522 = 0u;
									var v1523 = 0f;
									var v1524 = 0f;
									var v1525 = 0f;
									var v1526 = 0f;
									var v1527 = 0f;
									var v1528 = 0f;
									var v1529 = 0f;
									var v1530 = 0f;
									var v1531 = 0f;
									var v1532 = 0f;
									if (v1515 != 0u) {
										let v1533 = ((v1515 + 4294967295u) / 6u);
										let v1534 = (v1533 + 1u);
										var v1535 = v1516;
										var v1536 = v1517;
										var v1537 = v1518;
										var v1538 = v1519;
										var v1539 = 0u;
										var v1540 = 1u;
										var v1541 = v1520;
										var v1542 = 0f;
										var v1543 = 0f;
										var v1544 = 0f;
										var v1545 = 0f;
										var v1546 = 0f;
										var v1547 = 0f;
										var v1548 = 0f;
										var v1549 = 0f;
										var v1550 = 0f;
										var v1551 = 0f;
										var v1552 = f32();
										var v1553 = f32();
										var v1554 = f32();
										var v1555 = f32();
										var v1556 = f32();
										var v1557 = f32();
										var v1558 = f32();
										var v1559 = f32();
										var v1560 = f32();
										var v1561 = f32();
										loop {
											let v1562 = v1535;
											let v1563 = v1536;
											let v1564 = v1537;
											let v1565 = v1538;
											let v1566 = v1539;
											let v1567 = v1540;
											let v1568 = v1541;
											let v1569 = v1542;
											let v1570 = v1543;
											let v1571 = v1544;
											let v1572 = v1545;
											let v1573 = v1546;
											let v1574 = v1547;
											let v1575 = v1548;
											let v1576 = v1549;
											let v1577 = v1550;
											let v1578 = v1551;
											let v1579 = (v1562 & 2097151u);
											let v1580 = (rotate_in(v1563, v1562, 11u) & 2097151u);
											let v1581 = (v1563 >> 10u);
											let v1582 = (v1564 & 2097151u);
											let v1583 = (rotate_in(v1565, v1564, 11u) & 2097151u);
											let v1584 = (v1565 >> 10u);
											var v1585 = v1579;
											var v1586 = v1580;
											var v1587 = v1581;
											var v1588 = v1582;
											var v1589 = v1583;
											var v1590 = v1584;
											if (v1568 != 0u) {
												v1585 = (((v1568 << 21u) & 31457280u) | v1579);
												v1586 = (((v1568 << 17u) & 31457280u) | v1580);
												v1587 = (((v1568 << 13u) & 31457280u) | v1581);
												v1588 = (((v1568 << 9u) & 31457280u) | v1582);
												v1589 = (((v1568 << 5u) & 31457280u) | v1583);
												v1590 = (((v1568 << 1u) & 31457280u) | v1584);
											}
											let v1591 = (v1566 + 6u);
											var v1592 = v1562;
											var v1593 = v1563;
											var v1594 = v1564;
											var v1595 = v1565;
											var v1596 = v1568;
											if (v1591 < v1515) {
												let v1597 = v84 + (v1567 * v89);
												let v1598 = neighbors_[v1597 * 4u];
												let v1599 = neighbors_[v1597 * 4u + 1u];
												let v1600 = neighbors_[v1597 * 4u + 2u];
												let v1601 = neighbors_[v1597 * 4u + 3u];
												var v1602 = 0u;
												if v90 {
													let v1603 = v952 + ((v1567 + v948) * v89);
													let v1604 = neighbors_[v1603];
													v1602 = v1604;
												}
												v1592 = v1598;
												v1593 = v1599;
												v1594 = v1600;
												v1595 = v1601;
												v1596 = v1602;
											}
											let v1605 = v51 + v1585;
											let v1606 = pressure_point_[v1605];
											let v1607 = (bitcast<f32>(v1606.x) - v54);
											let v1608 = (bitcast<f32>(v1606.y) - v55);
											let v1609 = (bitcast<f32>(v1606.z) - v56);
											let v1610 = min(max((1f - (v943 * sqrt(max((v976 + (((v1607 * (v977 + v1607)) + (v1608 * (v978 + v1608))) + (v1609 * (v979 + v1609)))), 0f)))), 0f), 1f);
											let v1611 = (0.5f - v1610);
											let v1612 = ((v1611 * ((v1611 * ((v1611 * ((v1611 * ((v1611 * ((v1611 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1613 = ((v1610 * v1610) * v1612);
											let v1614 = ((v58 * v1613) + (bitcast<f32>(v1606.w) * v1613));
											let v1615 = v51 + v1586;
											let v1616 = pressure_point_[v1615];
											let v1617 = (bitcast<f32>(v1616.x) - v54);
											let v1618 = (bitcast<f32>(v1616.y) - v55);
											let v1619 = (bitcast<f32>(v1616.z) - v56);
											let v1620 = min(max((1f - (v943 * sqrt(max((v976 + (((v1617 * (v977 + v1617)) + (v1618 * (v978 + v1618))) + (v1619 * (v979 + v1619)))), 0f)))), 0f), 1f);
											let v1621 = (0.5f - v1620);
											let v1622 = ((v1621 * ((v1621 * ((v1621 * ((v1621 * ((v1621 * ((v1621 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1623 = ((v1620 * v1620) * v1622);
											let v1624 = ((v58 * v1623) + (bitcast<f32>(v1616.w) * v1623));
											let v1625 = v51 + v1587;
											let v1626 = pressure_point_[v1625];
											let v1627 = (bitcast<f32>(v1626.x) - v54);
											let v1628 = (bitcast<f32>(v1626.y) - v55);
											let v1629 = (bitcast<f32>(v1626.z) - v56);
											let v1630 = min(max((1f - (v943 * sqrt(max((v976 + (((v1627 * (v977 + v1627)) + (v1628 * (v978 + v1628))) + (v1629 * (v979 + v1629)))), 0f)))), 0f), 1f);
											let v1631 = (0.5f - v1630);
											let v1632 = ((v1631 * ((v1631 * ((v1631 * ((v1631 * ((v1631 * ((v1631 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1633 = ((v1630 * v1630) * v1632);
											let v1634 = ((v58 * v1633) + (bitcast<f32>(v1626.w) * v1633));
											let v1635 = v51 + v1588;
											let v1636 = pressure_point_[v1635];
											let v1637 = (bitcast<f32>(v1636.x) - v54);
											let v1638 = (bitcast<f32>(v1636.y) - v55);
											let v1639 = (bitcast<f32>(v1636.z) - v56);
											let v1640 = min(max((1f - (v943 * sqrt(max((v976 + (((v1637 * (v977 + v1637)) + (v1638 * (v978 + v1638))) + (v1639 * (v979 + v1639)))), 0f)))), 0f), 1f);
											let v1641 = (0.5f - v1640);
											let v1642 = ((v1641 * ((v1641 * ((v1641 * ((v1641 * ((v1641 * ((v1641 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1643 = ((v1640 * v1640) * v1642);
											let v1644 = ((v58 * v1643) + (bitcast<f32>(v1636.w) * v1643));
											let v1645 = v51 + v1589;
											let v1646 = pressure_point_[v1645];
											let v1647 = (bitcast<f32>(v1646.x) - v54);
											let v1648 = (bitcast<f32>(v1646.y) - v55);
											let v1649 = (bitcast<f32>(v1646.z) - v56);
											let v1650 = min(max((1f - (v943 * sqrt(max((v976 + (((v1647 * (v977 + v1647)) + (v1648 * (v978 + v1648))) + (v1649 * (v979 + v1649)))), 0f)))), 0f), 1f);
											let v1651 = (0.5f - v1650);
											let v1652 = ((v1651 * ((v1651 * ((v1651 * ((v1651 * ((v1651 * ((v1651 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1653 = ((v1650 * v1650) * v1652);
											let v1654 = ((v58 * v1653) + (bitcast<f32>(v1646.w) * v1653));
											let v1655 = v51 + v1590;
											let v1656 = pressure_point_[v1655];
											let v1657 = (bitcast<f32>(v1656.x) - v54);
											let v1658 = (bitcast<f32>(v1656.y) - v55);
											let v1659 = (bitcast<f32>(v1656.z) - v56);
											let v1660 = min(max((1f - (v943 * sqrt(max((v976 + (((v1657 * (v977 + v1657)) + (v1658 * (v978 + v1658))) + (v1659 * (v979 + v1659)))), 0f)))), 0f), 1f);
											let v1661 = (0.5f - v1660);
											let v1662 = ((v1661 * ((v1661 * ((v1661 * ((v1661 * ((v1661 * ((v1661 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1663 = ((v1660 * v1660) * v1662);
											let v1664 = ((((((v1576 + v1613) + v1623) + v1633) + v1643) + v1653) + v1663);
											let v1665 = ((((((v1577 + (v1607 * v1613)) + (v1617 * v1623)) + (v1627 * v1633)) + (v1637 * v1643)) + (v1647 * v1653)) + (v1657 * v1663));
											let v1666 = ((((((v1578 + (v1608 * v1613)) + (v1618 * v1623)) + (v1628 * v1633)) + (v1638 * v1643)) + (v1648 * v1653)) + (v1658 * v1663));
											let v1667 = ((((((v1570 + (v1609 * v1613)) + (v1619 * v1623)) + (v1629 * v1633)) + (v1639 * v1643)) + (v1649 * v1653)) + (v1659 * v1663));
											let v1668 = ((((((v1569 + (v1613 * 0f)) + (v1623 * 0f)) + (v1633 * 0f)) + (v1643 * 0f)) + (v1653 * 0f)) + (v1663 * 0f));
											let v1669 = ((v58 * v1663) + (bitcast<f32>(v1656.w) * v1663));
											let v1670 = ((((((v1575 + v1614) + v1624) + v1634) + v1644) + v1654) + v1669);
											let v1671 = ((((((v1574 + (v1607 * v1614)) + (v1617 * v1624)) + (v1627 * v1634)) + (v1637 * v1644)) + (v1647 * v1654)) + (v1657 * v1669));
											let v1672 = ((((((v1573 + (v1608 * v1614)) + (v1618 * v1624)) + (v1628 * v1634)) + (v1638 * v1644)) + (v1648 * v1654)) + (v1658 * v1669));
											let v1673 = ((((((v1572 + (v1609 * v1614)) + (v1619 * v1624)) + (v1629 * v1634)) + (v1639 * v1644)) + (v1649 * v1654)) + (v1659 * v1669));
											let v1674 = ((((((v1571 + (v1614 * 0f)) + (v1624 * 0f)) + (v1634 * 0f)) + (v1644 * 0f)) + (v1654 * 0f)) + (v1669 * 0f));
											if (v1567 == v1534) {
												v1552 = v1664;
												v1553 = v1665;
												v1554 = v1666;
												v1555 = v1667;
												v1556 = v1668;
												v1557 = v1670;
												v1558 = v1671;
												v1559 = v1672;
												v1560 = v1673;
												v1561 = v1674;
												break;
											}
											else {
												v1535 = v1592;
												v1536 = v1593;
												v1537 = v1594;
												v1538 = v1595;
												v1539 = v1591;
												v1540 = (v1567 + 1u);
												v1541 = v1596;
												v1542 = v1668;
												v1543 = v1667;
												v1544 = v1674;
												v1545 = v1673;
												v1546 = v1672;
												v1547 = v1671;
												v1548 = v1670;
												v1549 = v1664;
												v1550 = v1665;
												v1551 = v1666;
												continue;
											}
										}
										v1522 = ((v1533 * 6u) + 6u);
										v1523 = v1556;
										v1524 = v1555;
										v1525 = v1561;
										v1526 = v1560;
										v1527 = v1559;
										v1528 = v1558;
										v1529 = v1557;
										v1530 = v1552;
										v1531 = v1553;
										v1532 = v1554;
									}
									v1503 = (v1522 - v1515);
									v1504 = v1523;
									v1505 = v1524;
									v1506 = v1525;
									v1507 = v1526;
									v1508 = v1527;
									v1509 = v1528;
									v1510 = v1529;
									v1511 = v1530;
									v1512 = v1531;
									v1513 = v1532;
								}
								let v1675 = max((1f - (sqrt(v976) / v942)), 0f);
								let v1676 = (0.5f - v1675);
								let v1677 = ((v1676 * ((v1676 * ((v1676 * ((v1676 * ((v1676 * ((v1676 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v1678 = (((v1675 * v1675) * v1677) * (v930 * (1f - f32(v1503))));
								let v1679 = (v1510 + (v951 * v1678));
								let v1680 = (v971 + (v975 * v1509));
								let v1681 = (v969 + (v975 * v1508));
								let v1682 = (v968 + (v975 * v1507));
								if v974 {
									let v1683 = (v975 * 2f);
									var v1684 = v970;
									loop {
										let v1685 = v1684;
										let v1686 = countTrailingZeros(v1685);
										let v1687 = v1686 * 2u;
										let v1688 = stack[v1687 * 4u + 103u];
										let v1689 = bitcast<f32>(v1688);
										let v1690 = stack[v1687 * 4u + 104u];
										let v1691 = bitcast<f32>(v1690);
										let v1692 = stack[v1687 * 4u + 105u];
										let v1693 = bitcast<f32>(v1692);
										let v1694 = stack[v1687 * 4u + 106u];
										let v1695 = (v1683 * (select(0f, v1506, (v1686 == v980)) + ((((v1509 * v1689) + (v1508 * v1691)) + (v1507 * v1693)) + (v1679 * max(bitcast<f32>(v1694), 0f)))));
										let v1696 = local0[v1686 + 3u];
										local0[v1686 + 3u] = bitcast<u32>((bitcast<f32>(v1696) + v1695));
										let v1697 = (1u << v1686);
										if (v1697 != v970) {
											var v1698 = (v1697 ^ v970);
											loop {
												let v1699 = v1698;
												let v1700 = countTrailingZeros(v1699);
												let v1701 = v1700 * 2u;
												let v1702 = stack[v1701 * 4u + 103u];
												let v1703 = stack[v1701 * 4u + 104u];
												let v1704 = stack[v1701 * 4u + 105u];
												let v1705 = local0[v1700 + 3u];
												local0[v1700 + 3u] = bitcast<u32>((bitcast<f32>(v1705) + (v1695 * max((-(((v1689 * bitcast<f32>(v1702)) + (v1691 * bitcast<f32>(v1703))) + (v1693 * bitcast<f32>(v1704)))), 0f))));
												let v1706 = ((v1699 + 4294967295u) & v1699);
												if (v1706 == 0u) {
													break;
												}
												else {
													v1698 = v1706;
													continue;
												}
											}
										}
										let v1707 = ((v1685 + 4294967295u) & v1685);
										if (v1707 == 0u) {
											break;
										}
										else {
											v1684 = v1707;
											continue;
										}
									}
								}
								let v1708 = (v1511 + v1678);
								let v1709 = (v972 + (v975 * v1512));
								let v1710 = (v967 + (v975 * v1513));
								let v1711 = (v966 + (v975 * v1505));
								if v974 {
									let v1712 = (v975 * 2f);
									var v1713 = v970;
									loop {
										let v1714 = v1713;
										let v1715 = countTrailingZeros(v1714);
										let v1716 = v1715 * 2u;
										let v1717 = stack[v1716 * 4u + 103u];
										let v1718 = bitcast<f32>(v1717);
										let v1719 = stack[v1716 * 4u + 104u];
										let v1720 = bitcast<f32>(v1719);
										let v1721 = stack[v1716 * 4u + 105u];
										let v1722 = bitcast<f32>(v1721);
										let v1723 = stack[v1716 * 4u + 106u];
										let v1724 = (v1712 * (select(0f, v1504, (v1715 == v980)) + ((((v1512 * v1718) + (v1513 * v1720)) + (v1505 * v1722)) + (v1708 * max(bitcast<f32>(v1723), 0f)))));
										let v1725 = local1[v1715 + 3u];
										local1[v1715 + 3u] = bitcast<u32>((bitcast<f32>(v1725) + v1724));
										let v1726 = (1u << v1715);
										if (v1726 != v970) {
											var v1727 = (v1726 ^ v970);
											loop {
												let v1728 = v1727;
												let v1729 = countTrailingZeros(v1728);
												let v1730 = v1729 * 2u;
												let v1731 = stack[v1730 * 4u + 103u];
												let v1732 = stack[v1730 * 4u + 104u];
												let v1733 = stack[v1730 * 4u + 105u];
												let v1734 = local1[v1729 + 3u];
												local1[v1729 + 3u] = bitcast<u32>((bitcast<f32>(v1734) + (v1724 * max((-(((v1718 * bitcast<f32>(v1731)) + (v1720 * bitcast<f32>(v1732))) + (v1722 * bitcast<f32>(v1733)))), 0f))));
												let v1735 = ((v1728 + 4294967295u) & v1728);
												if (v1735 == 0u) {
													break;
												}
												else {
													v1727 = v1735;
													continue;
												}
											}
										}
										let v1736 = ((v1714 + 4294967295u) & v1714);
										if (v1736 == 0u) {
											break;
										}
										else {
											v1713 = v1736;
											continue;
										}
									}
								}
								v1064 = v1680;
								v1065 = v1709;
								v1066 = v1681;
								v1067 = v1682;
								v1068 = v1710;
								v1069 = v1711;
							}
							let v1737 = (v970 + 1u);
							if ((v1737 >> v629) != 0u) {
								v960 = v1064;
								v961 = v1065;
								v962 = v1066;
								v963 = v1067;
								v964 = v1068;
								v965 = v1069;
								break;
							}
							else {
								v953 = v1069;
								v954 = v1068;
								v955 = v1067;
								v956 = v1066;
								v957 = v1737;
								v958 = v1064;
								v959 = v1065;
								continue;
							}
						}
						local0[1u] = bitcast<u32>(v962);
						local0[2u] = bitcast<u32>(v963);
						local1[1u] = bitcast<u32>(v964);
						local1[2u] = bitcast<u32>(v965);
						v934 = v960;
						v935 = v961;
						v936 = v962;
						v937 = v963;
						v938 = v964;
						v939 = v965;
					}
					local0[0u] = bitcast<u32>(v934);
					local1[0u] = bitcast<u32>(v935);
					let v1738 = ((-v628) - (v619 * v934));
					let v1739 = ((-v627) - (v619 * v936));
					let v1740 = ((-v626) - (v619 * v937));
					let v1741 = (v625 + (v619 * v935));
					let v1742 = (v624 + (v619 * v938));
					let v1743 = (v623 + (v619 * v939));
					var v1744 = v1740;
					var v1745 = v1739;
					var v1746 = v1738;
					var v1747 = v1743;
					var v1748 = v1742;
					var v1749 = v1741;
					if v933 {
						var v1750 = 0u;
						var v1751 = v1740;
						var v1752 = v1739;
						var v1753 = v1738;
						var v1754 = v1743;
						var v1755 = v1742;
						var v1756 = v1741;
						var v1757 = f32();
						var v1758 = f32();
						var v1759 = f32();
						var v1760 = f32();
						var v1761 = f32();
						var v1762 = f32();
						loop {
							let v1763 = v1750;
							let v1764 = v1751;
							let v1765 = v1752;
							let v1766 = v1753;
							let v1767 = v1754;
							let v1768 = v1755;
							let v1769 = v1756;
							let v1770 = v1763 * 2u;
							let v1771 = stack[v1770 * 4u + 103u];
							let v1772 = bitcast<f32>(v1771);
							let v1773 = stack[v1770 * 4u + 104u];
							let v1774 = bitcast<f32>(v1773);
							let v1775 = stack[v1770 * 4u + 105u];
							let v1776 = bitcast<f32>(v1775);
							let v1777 = local0[v1763 + 3u];
							let v1778 = (v619 * bitcast<f32>(v1777));
							let v1779 = (v1766 + (v1772 * v1778));
							let v1780 = (v1765 + (v1774 * v1778));
							let v1781 = (v1764 + (v1776 * v1778));
							let v1782 = local1[v1763 + 3u];
							let v1783 = (v619 * bitcast<f32>(v1782));
							let v1784 = (v1769 - (v1772 * v1783));
							let v1785 = (v1768 - (v1774 * v1783));
							let v1786 = (v1767 - (v1776 * v1783));
							let v1787 = (v1763 + 1u);
							if (v1787 == v629) {
								v1757 = v1779;
								v1758 = v1780;
								v1759 = v1781;
								v1760 = v1784;
								v1761 = v1785;
								v1762 = v1786;
								break;
							}
							else {
								v1750 = v1787;
								v1751 = v1781;
								v1752 = v1780;
								v1753 = v1779;
								v1754 = v1786;
								v1755 = v1785;
								v1756 = v1784;
								continue;
							}
						}
						v1744 = v1759;
						v1745 = v1758;
						v1746 = v1757;
						v1747 = v1762;
						v1748 = v1761;
						v1749 = v1760;
					}
					let v1788 = (v58 * 2f);
					let v1789 = ((v1788 * v1749) + v1746);
					let v1790 = ((v1788 * v1748) + v1745);
					let v1791 = ((v1788 * v1747) + v1744);
					var v1792 = f32();
					var v1793 = true;
					if (!(v295 > 0f)) {
						let v1794 = (1f / v620);
						let v1795 = (((v294 - (sqrt((((v1789 * v1789) + (v1790 * v1790)) + (v1791 * v1791))) * 2f)) - ((v1794 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v294 - (v1794 * ((v47 * 12f) * sqrt((((v376 * v376) + (v377 * v377)) + (v378 * v378)))))), 0f) * 0.11f));
						v1792 = ((min(max((2f - (sqrt((((v1749 * v1749) + (v1748 * v1748)) + (v1747 * v1747))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1795, 0f));
						v1793 = false;
					}
					var v1796 = v1792;
					if v1793 {
						v1796 = (min((0.4f / (sqrt((((v1749 * v1749) + (v1748 * v1748)) + (v1747 * v1747))) + 1e-06f)), 1f) * (-v295));
					}
					let v1797 = (v1796 * 2f);
					let v1798 = (v621 * (v1746 + (v1749 * v1797)));
					let v1799 = (v621 * (v1745 + (v1748 * v1797)));
					let v1800 = (v621 * (v1744 + (v1747 * v1797)));
					var v1801 = v1800;
					var v1802 = v1799;
					var v1803 = v1798;
					if v933 {
						let v1804 = max(v1796, 0f);
						let v1805 = (abs(v58) + 1e-12f);
						let v1806 = max(v294, 0f);
						let v1807 = (v619 * 2f);
						let v1808 = (v1806 + 1e-12f);
						let v1809 = signature_[14u].z;
						let v1810 = (v1809 == 0u);
						let v1811 = signature_[13u].x;
						let v1812 = (((signature_[17u].x + 5u) / 6u) << 2u);
						let v1813 = signature_[15u].x;
						let v1814 = (v1809 != 0u);
						let v1815 = signature_[21u].x;
						let v1816 = v1815 + v34 * 2u;
						let v1817 = v367 * 2u + v34;
						let v1818 = signature_[14u].x;
						let v1819 = (0.5f / v46);
						let v1820 = (signature_[13u].y == 0u);
						let v1821 = (0.32f / v1819);
						let v1822 = (v1819 * select(1f, 0.5f, v77));
						let v1823 = select(0.5f, 0.6666667f, v77);
						let v1824 = (signature_[13u].z == 0u);
						let v1825 = (v379 + bitcast<f32>(signature_[1u].y));
						let v1826 = bitcast<f32>(signature_[6u].z);
						let v1827 = bitcast<f32>(signature_[6u].w);
						let v1828 = bitcast<f32>(signature_[7u].x);
						let v1829 = bitcast<f32>(signature_[5u].w);
						let v1830 = bitcast<f32>(signature_[6u].x);
						let v1831 = bitcast<f32>(signature_[6u].y);
						let v1832 = (v54 - (bitcast<f32>(signature_[5u].x) - (v1825 * v1829)));
						let v1833 = (v55 - (bitcast<f32>(signature_[5u].y) - (v1825 * v1830)));
						let v1834 = (v56 - (bitcast<f32>(signature_[5u].z) - (v1825 * v1831)));
						let v1835 = (v1829 + ((v1827 * v1834) - (v1828 * v1833)));
						let v1836 = (v1830 + ((v1828 * v1832) - (v1826 * v1834)));
						let v1837 = (v1831 + ((v1826 * v1833) - (v1827 * v1832)));
						let v1838 = (v618 / v46);
						let v1839 = v83 * 4u + v34;
						var v1840 = v629;
						var v1841 = 0u;
						var v1842 = v1800;
						var v1843 = v1799;
						var v1844 = v1798;
						var v1845 = f32();
						var v1846 = f32();
						var v1847 = f32();
						loop {
							let v1848 = v1840;
							let v1849 = v1841;
							let v1850 = v1842;
							let v1851 = v1843;
							let v1852 = v1844;
							let v1853 = v1849 * 2u;
							let v1854 = stack[v1853 * 4u + 103u];
							let v1855 = bitcast<f32>(v1854);
							let v1856 = stack[v1853 * 4u + 104u];
							let v1857 = bitcast<f32>(v1856);
							let v1858 = stack[v1853 * 4u + 105u];
							let v1859 = bitcast<f32>(v1858);
							let v1860 = stack[v1853 * 4u + 106u];
							let v1861 = bitcast<f32>(v1860);
							let v1862 = stack[v1853 * 4u + 107u];
							let v1863 = bitcast<f32>(v1862);
							let v1864 = stack[v1853 * 4u + 108u];
							let v1865 = stack[v1853 * 4u + 109u];
							let v1866 = min(max(((1.25f - ((v1861 * 0.5f) / v46)) * 1.3333334f), 0f), 1f);
							let v1867 = ((v1804 * ((((v1789 * v1855) + (v1790 * v1857)) + (v1791 * v1859)) * (v621 * (v1866 * ((v1863 * 0.6666666f) * v1866))))) / v1805);
							let v1868 = (v1852 + (v1855 * v1867));
							let v1869 = (v1851 + (v1857 * v1867));
							let v1870 = (v1850 + (v1859 * v1867));
							let v1871 = ((((v1749 * v1855) + (v1748 * v1857)) + (v1747 * v1859)) * ((v1797 * v1863) * v1866));
							let v1872 = local0[v1849 + 3u];
							let v1873 = ((v621 * ((v619 * bitcast<f32>(v1872)) + v1871)) + v1867);
							let v1874 = (v1810 | (v1848 < 2u));
							let v1875 = (!v1874);
							var v1876 = 0f;
							if (!select(v77, true, v1874)) {
								let v1877 = (v1864 != 4294967295u);
								let v1878 = v1811 + v1864 * 27u;
								var v1879 = 0u;
								var v1880 = 0f;
								var v1881 = f32();
								loop {
									let v1882 = v1879;
									let v1883 = v1880;
									let v1884 = v1882 * 2u;
									let v1885 = stack[v1884 * 4u + 103u];
									let v1886 = bitcast<f32>(v1885);
									let v1887 = stack[v1884 * 4u + 104u];
									let v1888 = bitcast<f32>(v1887);
									let v1889 = stack[v1884 * 4u + 105u];
									let v1890 = bitcast<f32>(v1889);
									let v1891 = stack[v1884 * 4u + 108u];
									var v1892 = false;
									if (v1891 != 4294967295u) {
										let v1893 = v1811 + v1891 * 27u;
										let v1894 = colliders_[v1893 + 24u];
										v1892 = (v1894.w != 4294967295u);
									}
									var v1895 = false;
									if v1877 {
										let v1896 = colliders_[v1878 + 24u];
										v1895 = (v1896.w != 4294967295u);
									}
									let v1897 = select(v1883, min((((v1855 * v1886) + (v1857 * v1888)) + (v1859 * v1890)), v1883), (v1892 != v1895));
									let v1898 = (v1882 + 1u);
									if (v1898 == v1848) {
										v1881 = v1897;
										break;
									}
									else {
										v1879 = v1898;
										v1880 = v1897;
										continue;
									}
								}
								var v1899 = 0f;
								if (!(v1881 == 0f)) {
									let v1900 = neighbor_count_[v38];
									let v1901 = (v1900 & 1073741823u);
									var v1902 = 0f;
									var v1903 = 1e-20f;
									if ((v1900 != 4294967295u) & (v1901 != 0u)) {
										var v1904 = 0u;
										var v1905 = 0u;
										var v1906 = 0u;
										var v1907 = 0u;
										var v1908 = 0u;
										var v1909 = 0u;
										var v1910 = 0u;
										var v1911 = 1e-20f;
										var v1912 = 0f;
										var v1913 = f32();
										var v1914 = f32();
										loop {
											let v1915 = v1904;
											let v1916 = v1905;
											let v1917 = v1906;
											let v1918 = v1907;
											let v1919 = v1908;
											let v1920 = v1909;
											let v1921 = v1910;
											let v1922 = v1911;
											let v1923 = v1912;
											let v1924 = (v1921 / 6u);
											var v1925 = v1920;
											var v1926 = v1919;
											var v1927 = v1918;
											var v1928 = v1917;
											var v1929 = v1916;
											var v1930 = v1915;
											if ((v1924 * 4294967290u) == (0u - v1921)) {
												let v1931 = v84 + (v1924 * v89);
												let v1932 = neighbors_[v1931 * 4u];
												let v1933 = neighbors_[v1931 * 4u + 1u];
												let v1934 = neighbors_[v1931 * 4u + 2u];
												let v1935 = neighbors_[v1931 * 4u + 3u];
												var v1936 = 0u;
												if v90 {
													let v1937 = v1839 + ((v1924 + v1812) * v89);
													let v1938 = neighbors_[v1937];
													v1936 = v1938;
												}
												let v1939 = (v1932 & 2097151u);
												let v1940 = (rotate_in(v1933, v1932, 11u) & 2097151u);
												let v1941 = (v1933 >> 10u);
												let v1942 = (v1934 & 2097151u);
												let v1943 = (rotate_in(v1935, v1934, 11u) & 2097151u);
												let v1944 = (v1935 >> 10u);
												var v1945 = v1939;
												var v1946 = v1940;
												var v1947 = v1941;
												var v1948 = v1942;
												var v1949 = v1943;
												var v1950 = v1944;
												if (v1936 != 0u) {
													v1945 = (((v1936 << 21u) & 31457280u) | v1939);
													v1946 = (((v1936 << 17u) & 31457280u) | v1940);
													v1947 = (((v1936 << 13u) & 31457280u) | v1941);
													v1948 = (((v1936 << 9u) & 31457280u) | v1942);
													v1949 = (((v1936 << 5u) & 31457280u) | v1943);
													v1950 = (((v1936 << 1u) & 31457280u) | v1944);
												}
												v1925 = v1945;
												v1926 = v1946;
												v1927 = v1947;
												v1928 = v1948;
												v1929 = v1949;
												v1930 = v1950;
											}
											let v1951 = v67 * 2u + v1925;
											let v1952 = density_state_[v1951];
											let v1953 = v51 + v1925;
											let v1954 = pressure_point_[v1953];
											let v1955 = max(min(bitcast<f32>(v1954.w), bitcast<f32>(v1952.y)), 0f);
											let v1956 = (v1922 + v1955);
											let v1957 = (v1923 + (v1955 * v1955));
											let v1958 = (v1921 + 1u);
											if (v1958 == v1901) {
												v1913 = v1956;
												v1914 = v1957;
												break;
											}
											else {
												v1904 = v34;
												v1905 = v1930;
												v1906 = v1929;
												v1907 = v1928;
												v1908 = v1927;
												v1909 = v1926;
												v1910 = v1958;
												v1911 = v1956;
												v1912 = v1957;
												continue;
											}
										}
										v1902 = v1914;
										v1903 = v1913;
									}
									v1899 = (((min(max((v1881 * (-4f)), 0f), 1f) * 0.95f) * v1902) / v1903);
								}
								v1876 = v1899;
							}
							let v1959 = (v1864 == 4294967295u);
							let v1960 = (!v1959);
							if v1960 {
								let v1961 = local1[v1849 + 3u];
								let v1962 = ((v1871 / v1808) + (v1807 * bitcast<f32>(v1961)));
								let v1963 = ((v621 * max(v1806, v1876)) * bitcast<f32>(materials_[v66 + 1u].x));
								let v1964 = (v1866 > 0.5f);
								let v1965 = v1811 + v1864 * 27u;
								let v1966 = colliders_[v1965 + 24u];
								let v1967 = bitcast<f32>(v1966.z);
								if (!(v1967 == 0f)) {
									let v1968 = colliders_[v1965 + 25u];
									if (!(bitcast<f32>(v1968.y) > 0f)) {
										let v1969 = (-v1962);
										let v1970 = (v1855 * v1969);
										let v1971 = (v1857 * v1969);
										let v1972 = (v1859 * v1969);
										let v1973 = colliders_[v1965 + 21u];
										let v1974 = colliders_[v1965 + 22u];
										let v1975 = (v54 - bitcast<f32>(v1973.w));
										let v1976 = (v55 - bitcast<f32>(v1974.x));
										let v1977 = (v56 - bitcast<f32>(v1974.y));
										let v1978 = (1f / v1967);
										let v1979 = (v1978 * ((v1972 * v1976) - (v1971 * v1977)));
										let v1980 = (v1978 * ((v1970 * v1977) - (v1972 * v1975)));
										let v1981 = (v1978 * ((v1971 * v1975) - (v1970 * v1976)));
										let v1982 = v1813 * 2u + v1864 * 31u;
										let v1983 = wide_from_float(min(max((v1970 * 16777216f), (-1e+15f)), 1e+15f));
										let v1984 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 16u], i32(v1983.x)));
										let v1985 = (u32((v1984 > (v1983.x ^ 4294967295u))) + vec2u(v1983.y >> 0u, 0u).x);
										if (v1985 != 0u) {
											atomicAdd(&impulse_sums_[v1982 * 2u + 17u], i32(v1985));
										}
										let v1986 = wide_from_float(min(max((v1971 * 16777216f), (-1e+15f)), 1e+15f));
										let v1987 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 18u], i32(v1986.x)));
										let v1988 = (u32((v1987 > (v1986.x ^ 4294967295u))) + vec2u(v1986.y >> 0u, 0u).x);
										if (v1988 != 0u) {
											atomicAdd(&impulse_sums_[v1982 * 2u + 19u], i32(v1988));
										}
										let v1989 = wide_from_float(min(max((v1972 * 16777216f), (-1e+15f)), 1e+15f));
										let v1990 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 20u], i32(v1989.x)));
										let v1991 = (u32((v1990 > (v1989.x ^ 4294967295u))) + vec2u(v1989.y >> 0u, 0u).x);
										if (v1991 != 0u) {
											atomicAdd(&impulse_sums_[v1982 * 2u + 21u], i32(v1991));
										}
										let v1992 = wide_from_float(min(max((v1979 * 16777216f), (-1e+15f)), 1e+15f));
										let v1993 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 22u], i32(v1992.x)));
										let v1994 = (u32((v1993 > (v1992.x ^ 4294967295u))) + vec2u(v1992.y >> 0u, 0u).x);
										if (v1994 != 0u) {
											atomicAdd(&impulse_sums_[v1982 * 2u + 23u], i32(v1994));
										}
										let v1995 = wide_from_float(min(max((v1980 * 16777216f), (-1e+15f)), 1e+15f));
										let v1996 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 24u], i32(v1995.x)));
										let v1997 = (u32((v1996 > (v1995.x ^ 4294967295u))) + vec2u(v1995.y >> 0u, 0u).x);
										if (v1997 != 0u) {
											atomicAdd(&impulse_sums_[v1982 * 2u + 25u], i32(v1997));
										}
										let v1998 = wide_from_float(min(max((v1981 * 16777216f), (-1e+15f)), 1e+15f));
										let v1999 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 26u], i32(v1998.x)));
										let v2000 = (u32((v1999 > (v1998.x ^ 4294967295u))) + vec2u(v1998.y >> 0u, 0u).x);
										if (v2000 != 0u) {
											atomicAdd(&impulse_sums_[v1982 * 2u + 27u], i32(v2000));
										}
										let v2001 = wide_from_float(min(max((v1962 * 16777216f), (-1e+15f)), 1e+15f));
										let v2002 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 28u], i32(v2001.x)));
										let v2003 = (u32((v2002 > (v2001.x ^ 4294967295u))) + vec2u(v2001.y >> 0u, 0u).x);
										if (v2003 != 0u) {
											atomicAdd(&impulse_sums_[v1982 * 2u + 29u], i32(v2003));
										}
										let v2004 = wide_from_float(min(max(((v1962 * v1963) * 16777216f), (-1e+15f)), 1e+15f));
										let v2005 = u32(atomicAdd(&impulse_sums_[v1982 * 2u + 30u], i32(v2004.x)));
										let v2006 = (u32((v2005 > (v2004.x ^ 4294967295u))) + vec2u(v2004.y >> 0u, 0u).x);
										if (v2006 != 0u) {
											atomicAdd(&impulse_sums_[v1982 * 2u + 31u], i32(v2006));
										}
										if v1964 {
											atomicMax(&impulse_sums_[v1982 * 2u + 54u], i32(bitcast<u32>((1f / max(v1963, 1e-20f)))));
										}
									}
								}
							}
							if (v1814 & (v1864 != 4294967295u)) {
								var v2007 = 0f;
								var v2008 = 0u;
								var v2009 = 0u;
								if v368 {
									let v2010 = nearby_[v1817];
									let v2011 = vec2u(v2010.x, v2010.y).x;
									v2007 = (f32((v2011 >> 16u)) * 1.5259022e-05f);
									v2008 = ((v2011 >> 4u) & 4095u);
									v2009 = v1816;
								}
								let v2012 = (v1855 * v1873);
								let v2013 = (v1857 * v1873);
								let v2014 = (v1859 * v1873);
								let v2015 = bitcast<f32>(materials_[v66 + 1u].x);
								if (!(v2007 == 0f)) {
									let v2016 = contacts_[v2009 + 1u];
									if (v2016.w == ((v1865 << 12u) | v1864)) {
										let v2017 = (v1864 & 4095u);
										let v2018 = (v2015 * (-v2007));
										let v2019 = (v2012 * v2018);
										let v2020 = (v2013 * v2018);
										let v2021 = (v2014 * v2018);
										let v2022 = v1811 + v2017 * 27u;
										let v2023 = colliders_[v2022 + 24u];
										let v2024 = bitcast<f32>(v2023.z);
										if (!(v2024 == 0f)) {
											if (!(((v2021 * v2021) + ((v2019 * v2019) + (v2020 * v2020))) == 0f)) {
												let v2025 = colliders_[v2022 + 21u];
												let v2026 = colliders_[v2022 + 22u];
												let v2027 = (v54 - bitcast<f32>(v2025.w));
												let v2028 = (v55 - bitcast<f32>(v2026.x));
												let v2029 = (v56 - bitcast<f32>(v2026.y));
												let v2030 = (1f / v2024);
												let v2031 = (v2030 * ((v2020 * v2029) - (v2021 * v2028)));
												let v2032 = (v2030 * ((v2021 * v2027) - (v2019 * v2029)));
												let v2033 = (v2030 * ((v2019 * v2028) - (v2020 * v2027)));
												let v2034 = v1813 * 2u + v2017 * 31u;
												let v2035 = wide_from_float(min(max((v2019 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2036 = u32(atomicAdd(&impulse_sums_[v2034 * 2u], i32(v2035.x)));
												let v2037 = (u32((v2036 > (v2035.x ^ 4294967295u))) + vec2u(v2035.y >> 0u, 0u).x);
												if (v2037 != 0u) {
													atomicAdd(&impulse_sums_[v2034 * 2u + 1u], i32(v2037));
												}
												let v2038 = wide_from_float(min(max((v2020 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2039 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 2u], i32(v2038.x)));
												let v2040 = (u32((v2039 > (v2038.x ^ 4294967295u))) + vec2u(v2038.y >> 0u, 0u).x);
												if (v2040 != 0u) {
													atomicAdd(&impulse_sums_[v2034 * 2u + 3u], i32(v2040));
												}
												let v2041 = wide_from_float(min(max((v2021 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2042 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 4u], i32(v2041.x)));
												let v2043 = (u32((v2042 > (v2041.x ^ 4294967295u))) + vec2u(v2041.y >> 0u, 0u).x);
												if (v2043 != 0u) {
													atomicAdd(&impulse_sums_[v2034 * 2u + 5u], i32(v2043));
												}
												let v2044 = wide_from_float(min(max((v2031 * 16777216f), (-1e+15f)), 1e+15f));
												let v2045 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 6u], i32(v2044.x)));
												let v2046 = (u32((v2045 > (v2044.x ^ 4294967295u))) + vec2u(v2044.y >> 0u, 0u).x);
												if (v2046 != 0u) {
													atomicAdd(&impulse_sums_[v2034 * 2u + 7u], i32(v2046));
												}
												let v2047 = wide_from_float(min(max((v2032 * 16777216f), (-1e+15f)), 1e+15f));
												let v2048 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 8u], i32(v2047.x)));
												let v2049 = (u32((v2048 > (v2047.x ^ 4294967295u))) + vec2u(v2047.y >> 0u, 0u).x);
												if (v2049 != 0u) {
													atomicAdd(&impulse_sums_[v2034 * 2u + 9u], i32(v2049));
												}
												let v2050 = wide_from_float(min(max((v2033 * 16777216f), (-1e+15f)), 1e+15f));
												let v2051 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 10u], i32(v2050.x)));
												let v2052 = (u32((v2051 > (v2050.x ^ 4294967295u))) + vec2u(v2050.y >> 0u, 0u).x);
												if (v2052 != 0u) {
													atomicAdd(&impulse_sums_[v2034 * 2u + 11u], i32(v2052));
												}
											}
										}
										let v2053 = (v2012 * v2007);
										let v2054 = (v2013 * v2007);
										let v2055 = (v2014 * v2007);
										let v2056 = ((v2055 * v2055) + ((v2053 * v2053) + (v2054 * v2054)));
										if (!(v2056 == 0f)) {
											let v2057 = (v2053 * v2015);
											let v2058 = (v2054 * v2015);
											let v2059 = (v2055 * v2015);
											let v2060 = v1811 + v2008 * 27u;
											let v2061 = colliders_[v2060 + 24u];
											let v2062 = bitcast<f32>(v2061.z);
											if (!(v2062 == 0f)) {
												if (!(((v2059 * v2059) + ((v2057 * v2057) + (v2058 * v2058))) == 0f)) {
													let v2063 = colliders_[v2060 + 21u];
													let v2064 = colliders_[v2060 + 22u];
													let v2065 = (v54 - bitcast<f32>(v2063.w));
													let v2066 = (v55 - bitcast<f32>(v2064.x));
													let v2067 = (v56 - bitcast<f32>(v2064.y));
													let v2068 = (1f / v2062);
													let v2069 = (v2068 * ((v2058 * v2067) - (v2059 * v2066)));
													let v2070 = (v2068 * ((v2059 * v2065) - (v2057 * v2067)));
													let v2071 = (v2068 * ((v2057 * v2066) - (v2058 * v2065)));
													let v2072 = v1813 * 2u + v2008 * 31u;
													let v2073 = wide_from_float(min(max((v2057 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2074 = u32(atomicAdd(&impulse_sums_[v2072 * 2u], i32(v2073.x)));
													let v2075 = (u32((v2074 > (v2073.x ^ 4294967295u))) + vec2u(v2073.y >> 0u, 0u).x);
													if (v2075 != 0u) {
														atomicAdd(&impulse_sums_[v2072 * 2u + 1u], i32(v2075));
													}
													let v2076 = wide_from_float(min(max((v2058 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2077 = u32(atomicAdd(&impulse_sums_[v2072 * 2u + 2u], i32(v2076.x)));
													let v2078 = (u32((v2077 > (v2076.x ^ 4294967295u))) + vec2u(v2076.y >> 0u, 0u).x);
													if (v2078 != 0u) {
														atomicAdd(&impulse_sums_[v2072 * 2u + 3u], i32(v2078));
													}
													let v2079 = wide_from_float(min(max((v2059 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2080 = u32(atomicAdd(&impulse_sums_[v2072 * 2u + 4u], i32(v2079.x)));
													let v2081 = (u32((v2080 > (v2079.x ^ 4294967295u))) + vec2u(v2079.y >> 0u, 0u).x);
													if (v2081 != 0u) {
														atomicAdd(&impulse_sums_[v2072 * 2u + 5u], i32(v2081));
													}
													let v2082 = wide_from_float(min(max((v2069 * 16777216f), (-1e+15f)), 1e+15f));
													let v2083 = u32(atomicAdd(&impulse_sums_[v2072 * 2u + 6u], i32(v2082.x)));
													let v2084 = (u32((v2083 > (v2082.x ^ 4294967295u))) + vec2u(v2082.y >> 0u, 0u).x);
													if (v2084 != 0u) {
														atomicAdd(&impulse_sums_[v2072 * 2u + 7u], i32(v2084));
													}
													let v2085 = wide_from_float(min(max((v2070 * 16777216f), (-1e+15f)), 1e+15f));
													let v2086 = u32(atomicAdd(&impulse_sums_[v2072 * 2u + 8u], i32(v2085.x)));
													let v2087 = (u32((v2086 > (v2085.x ^ 4294967295u))) + vec2u(v2085.y >> 0u, 0u).x);
													if (v2087 != 0u) {
														atomicAdd(&impulse_sums_[v2072 * 2u + 9u], i32(v2087));
													}
													let v2088 = wide_from_float(min(max((v2071 * 16777216f), (-1e+15f)), 1e+15f));
													let v2089 = u32(atomicAdd(&impulse_sums_[v2072 * 2u + 10u], i32(v2088.x)));
													let v2090 = (u32((v2089 > (v2088.x ^ 4294967295u))) + vec2u(v2088.y >> 0u, 0u).x);
													if (v2090 != 0u) {
														atomicAdd(&impulse_sums_[v2072 * 2u + 11u], i32(v2090));
													}
												}
											}
											let v2091 = inverseSqrt((v2056 + 1e-30f));
											let v2092 = colliders_[v2060 + 24u];
											if (v2092.w != 4294967295u) {
												let v2093 = (v2055 * v2091);
												let v2094 = (v2054 * v2091);
												let v2095 = (v2053 * v2091);
												let v2096 = v1818 * 2u + v2092.w * 77u;
												let v2097 = bodies_[v2096 + 4u];
												let v2098 = bodies_[v2096 + 5u];
												let v2099 = (v54 - bitcast<f32>(v2097.y));
												let v2100 = (v55 - bitcast<f32>(v2098.x));
												let v2101 = (v56 - bitcast<f32>(v2098.y));
												let v2102 = ((v2093 * v2100) - (v2094 * v2101));
												let v2103 = ((v2095 * v2101) - (v2093 * v2099));
												let v2104 = ((v2094 * v2099) - (v2095 * v2100));
												let v2105 = bodies_[v2096 + 66u];
												let v2106 = bodies_[v2096 + 67u];
												let v2107 = bodies_[v2096 + 68u];
												let v2108 = bodies_[v2096 + 69u];
												let v2109 = bodies_[v2096 + 70u];
												let v2110 = ((v2102 * (((bitcast<f32>(v2105.y) * v2102) + (v2103 * bitcast<f32>(v2107.x))) + (v2104 * bitcast<f32>(v2108.y)))) + (v2103 * (((bitcast<f32>(v2106.x) * v2102) + (v2103 * bitcast<f32>(v2107.y))) + (v2104 * bitcast<f32>(v2109.x)))));
												let v2111 = v1813 * 2u + v2008 * 31u;
												let v2112 = ((v2015 * (bitcast<f32>(v2105.x) + (v2110 + (v2104 * (((v2102 * bitcast<f32>(v2106.y)) + (v2103 * bitcast<f32>(v2108.x))) + (v2104 * bitcast<f32>(v2109.y))))))) * 16777216f);
												let v2113 = wide_from_float(min(max(v2112, (-1e+15f)), 1e+15f));
												let v2114 = u32(atomicAdd(&impulse_sums_[v2111 * 2u + 12u], i32(v2113.x)));
												let v2115 = (u32((v2114 > (v2113.x ^ 4294967295u))) + vec2u(v2113.y >> 0u, 0u).x);
												if (v2115 != 0u) {
													atomicAdd(&impulse_sums_[v2111 * 2u + 13u], i32(v2115));
												}
											}
										}
									}
								}
							}
							if v1875 {
								let v2116 = (max(v1873, (v1863 * (v1866 * (v621 * v1876)))) * bitcast<f32>(materials_[v66 + 1u].x));
								let v2117 = stack[102u];
								if (v2117 != 0u) {
									let v2118 = v1811 + v1864 * 27u;
									let v2119 = select(v1820, true, v1959);
									let v2120 = (!v2119);
									let v2121 = v1813 * 2u + v1864 * 31u;
									var v2122 = 0u;
									loop {
										let v2123 = v2122;
										let v2124 = v2123 * 2u;
										let v2125 = stack[v2124 * 4u + 103u];
										let v2126 = bitcast<f32>(v2125);
										let v2127 = stack[v2124 * 4u + 104u];
										let v2128 = bitcast<f32>(v2127);
										let v2129 = stack[v2124 * 4u + 105u];
										let v2130 = bitcast<f32>(v2129);
										let v2131 = stack[v2124 * 4u + 106u];
										let v2132 = bitcast<f32>(v2131);
										let v2133 = stack[v2124 * 4u + 107u];
										let v2134 = bitcast<f32>(v2133);
										let v2135 = stack[v2124 * 4u + 108u];
										if (v2135 != 4294967295u) {
											let v2136 = v1811 + v2135 * 27u;
											let v2137 = colliders_[v2136 + 24u];
											if (v2137.w != 4294967295u) {
												var v2138 = v2119;
												if v2120 {
													let v2139 = colliders_[v2118 + 24u];
													var v2140 = true;
													if (v2139.w != 4294967295u) {
														var v2141 = false;
														if (v2139.w != v2137.w) {
															let v2142 = colliders_[v2118 + 24u];
															let v2143 = colliders_[v2136 + 24u];
															v2141 = (!(bitcast<f32>(v2142.z) <= bitcast<f32>(v2143.z)));
														}
														v2140 = v2141;
													}
													v2138 = v2140;
												}
												if v2138 {
													let v2144 = (((v1855 * v2126) + (v1857 * v2128)) + (v1859 * v2130));
													let v2145 = colliders_[v2136 + 25u];
													let v2146 = bitcast<f32>(v2145.z);
													let v2147 = bitcast<f32>(v2145.w);
													let v2148 = colliders_[v2136 + 26u];
													let v2149 = bitcast<f32>(v2148.x);
													let v2150 = colliders_[v2136 + 21u];
													let v2151 = colliders_[v2136 + 22u];
													let v2152 = colliders_[v2136 + 19u];
													let v2153 = colliders_[v2136 + 20u];
													let v2154 = (bitcast<f32>(v2150.w) + (((v2146 * bitcast<f32>(v2152.z)) + (v2147 * bitcast<f32>(v2153.y))) + (v2149 * bitcast<f32>(v2150.x))));
													let v2155 = (bitcast<f32>(v2151.x) + (((v2146 * bitcast<f32>(v2152.w)) + (v2147 * bitcast<f32>(v2153.z))) + (v2149 * bitcast<f32>(v2150.y))));
													let v2156 = (bitcast<f32>(v2151.y) + (((v2146 * bitcast<f32>(v2153.x)) + (v2147 * bitcast<f32>(v2153.w))) + (v2149 * bitcast<f32>(v2150.z))));
													let v2157 = (v1821 + v2132);
													let v2158 = ((v54 - (v2126 * v2157)) - v2154);
													let v2159 = ((v55 - (v2128 * v2157)) - v2155);
													let v2160 = ((v56 - (v2130 * v2157)) - v2156);
													let v2161 = (min(max(((1.25f - ((v2132 * 0.5f) / v46)) * 1.3333334f), 0f), 1f) * (v2134 * (v1822 * ((((v2126 - (v1855 * v2144)) * v2158) + ((v2128 - (v1857 * v2144)) * v2159)) + ((v2130 - (v1859 * v2144)) * v2160)))));
													let v2162 = (min(max(((1.2f - ((v1819 * (v1861 - (v2132 * v2144))) + select((min(v2144, 0f) * 0.8f), 0f, v77))) * 2.4999998f), 0f), 1f) * v2161);
													if (!(v2162 == 0f)) {
														let v2163 = (v1866 * (v1863 * v2162));
														let v2164 = v1813 * 2u + v2135 * 31u;
														let v2165 = wide_from_float(min(max(((v1855 * v2163) * 16777216f), (-1e+15f)), 1e+15f));
														let v2166 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 44u], i32(v2165.x)));
														let v2167 = (u32((v2166 > (v2165.x ^ 4294967295u))) + vec2u(v2165.y >> 0u, 0u).x);
														if (v2167 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 45u], i32(v2167));
														}
														let v2168 = wide_from_float(min(max(((v1857 * v2163) * 16777216f), (-1e+15f)), 1e+15f));
														let v2169 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 46u], i32(v2168.x)));
														let v2170 = (u32((v2169 > (v2168.x ^ 4294967295u))) + vec2u(v2168.y >> 0u, 0u).x);
														if (v2170 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 47u], i32(v2170));
														}
														let v2171 = wide_from_float(min(max(((v1859 * v2163) * 16777216f), (-1e+15f)), 1e+15f));
														let v2172 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 48u], i32(v2171.x)));
														let v2173 = (u32((v2172 > (v2171.x ^ 4294967295u))) + vec2u(v2171.y >> 0u, 0u).x);
														if (v2173 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 49u], i32(v2173));
														}
														let v2174 = wide_from_float(min(max((v2163 * 16777216f), (-1e+15f)), 1e+15f));
														let v2175 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 50u], i32(v2174.x)));
														let v2176 = (u32((v2175 > (v2174.x ^ 4294967295u))) + vec2u(v2174.y >> 0u, 0u).x);
														if (v2176 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 51u], i32(v2176));
														}
														let v2177 = (v2154 + (v1823 * v2158));
														let v2178 = (v2155 + (v1823 * v2159));
														let v2179 = (v2156 + (v1823 * v2160));
														let v2180 = (v2116 * v2162);
														let v2181 = (v1855 * v2180);
														let v2182 = (v1857 * v2180);
														let v2183 = (v1859 * v2180);
														let v2184 = colliders_[v2136 + 21u];
														let v2185 = colliders_[v2136 + 22u];
														let v2186 = (v2177 - bitcast<f32>(v2184.w));
														let v2187 = (v2178 - bitcast<f32>(v2185.x));
														let v2188 = (v2179 - bitcast<f32>(v2185.y));
														let v2189 = colliders_[v2136 + 24u];
														let v2190 = (1f / bitcast<f32>(v2189.z));
														let v2191 = (v2190 * ((v2183 * v2187) - (v2182 * v2188)));
														let v2192 = (v2190 * ((v2181 * v2188) - (v2183 * v2186)));
														let v2193 = (v2190 * ((v2182 * v2186) - (v2181 * v2187)));
														let v2194 = wide_from_float(min(max((v2181 * 16777216f), (-1e+15f)), 1e+15f));
														let v2195 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 32u], i32(v2194.x)));
														let v2196 = (u32((v2195 > (v2194.x ^ 4294967295u))) + vec2u(v2194.y >> 0u, 0u).x);
														if (v2196 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 33u], i32(v2196));
														}
														let v2197 = wide_from_float(min(max((v2182 * 16777216f), (-1e+15f)), 1e+15f));
														let v2198 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 34u], i32(v2197.x)));
														let v2199 = (u32((v2198 > (v2197.x ^ 4294967295u))) + vec2u(v2197.y >> 0u, 0u).x);
														if (v2199 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 35u], i32(v2199));
														}
														let v2200 = wide_from_float(min(max((v2183 * 16777216f), (-1e+15f)), 1e+15f));
														let v2201 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 36u], i32(v2200.x)));
														let v2202 = (u32((v2201 > (v2200.x ^ 4294967295u))) + vec2u(v2200.y >> 0u, 0u).x);
														if (v2202 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 37u], i32(v2202));
														}
														let v2203 = wide_from_float(min(max((v2191 * 16777216f), (-1e+15f)), 1e+15f));
														let v2204 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 38u], i32(v2203.x)));
														let v2205 = (u32((v2204 > (v2203.x ^ 4294967295u))) + vec2u(v2203.y >> 0u, 0u).x);
														if (v2205 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 39u], i32(v2205));
														}
														let v2206 = wide_from_float(min(max((v2192 * 16777216f), (-1e+15f)), 1e+15f));
														let v2207 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 40u], i32(v2206.x)));
														let v2208 = (u32((v2207 > (v2206.x ^ 4294967295u))) + vec2u(v2206.y >> 0u, 0u).x);
														if (v2208 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 41u], i32(v2208));
														}
														let v2209 = wide_from_float(min(max((v2193 * 16777216f), (-1e+15f)), 1e+15f));
														let v2210 = u32(atomicAdd(&impulse_sums_[v2164 * 2u + 42u], i32(v2209.x)));
														let v2211 = (u32((v2210 > (v2209.x ^ 4294967295u))) + vec2u(v2209.y >> 0u, 0u).x);
														if (v2211 != 0u) {
															atomicAdd(&impulse_sums_[v2164 * 2u + 43u], i32(v2211));
														}
														let v2212 = u32(atomicLoad(&impulse_sums_[v2164 * 2u + 55u]));
														let v2213 = (1f - bitcast<f32>(v2212));
														let v2214 = (v2181 * v2213);
														let v2215 = (v2182 * v2213);
														let v2216 = (v2183 * v2213);
														if v1960 {
															let v2217 = colliders_[v2118 + 24u];
															let v2218 = bitcast<f32>(v2217.z);
															if (!(v2218 == 0f)) {
																if (!(((v2216 * v2216) + ((v2214 * v2214) + (v2215 * v2215))) == 0f)) {
																	let v2219 = colliders_[v2118 + 21u];
																	let v2220 = colliders_[v2118 + 22u];
																	let v2221 = (v2177 - bitcast<f32>(v2219.w));
																	let v2222 = (v2178 - bitcast<f32>(v2220.x));
																	let v2223 = (v2179 - bitcast<f32>(v2220.y));
																	let v2224 = (1f / v2218);
																	let v2225 = (v2224 * ((v2215 * v2223) - (v2216 * v2222)));
																	let v2226 = (v2224 * ((v2216 * v2221) - (v2214 * v2223)));
																	let v2227 = (v2224 * ((v2214 * v2222) - (v2215 * v2221)));
																	let v2228 = wide_from_float(min(max((v2214 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2229 = u32(atomicAdd(&impulse_sums_[v2121 * 2u], i32(v2228.x)));
																	let v2230 = (u32((v2229 > (v2228.x ^ 4294967295u))) + vec2u(v2228.y >> 0u, 0u).x);
																	if (v2230 != 0u) {
																		atomicAdd(&impulse_sums_[v2121 * 2u + 1u], i32(v2230));
																	}
																	let v2231 = wide_from_float(min(max((v2215 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2232 = u32(atomicAdd(&impulse_sums_[v2121 * 2u + 2u], i32(v2231.x)));
																	let v2233 = (u32((v2232 > (v2231.x ^ 4294967295u))) + vec2u(v2231.y >> 0u, 0u).x);
																	if (v2233 != 0u) {
																		atomicAdd(&impulse_sums_[v2121 * 2u + 3u], i32(v2233));
																	}
																	let v2234 = wide_from_float(min(max((v2216 * (-16777216f)), (-1e+15f)), 1e+15f));
																	let v2235 = u32(atomicAdd(&impulse_sums_[v2121 * 2u + 4u], i32(v2234.x)));
																	let v2236 = (u32((v2235 > (v2234.x ^ 4294967295u))) + vec2u(v2234.y >> 0u, 0u).x);
																	if (v2236 != 0u) {
																		atomicAdd(&impulse_sums_[v2121 * 2u + 5u], i32(v2236));
																	}
																	let v2237 = wide_from_float(min(max((v2225 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2238 = u32(atomicAdd(&impulse_sums_[v2121 * 2u + 6u], i32(v2237.x)));
																	let v2239 = (u32((v2238 > (v2237.x ^ 4294967295u))) + vec2u(v2237.y >> 0u, 0u).x);
																	if (v2239 != 0u) {
																		atomicAdd(&impulse_sums_[v2121 * 2u + 7u], i32(v2239));
																	}
																	let v2240 = wide_from_float(min(max((v2226 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2241 = u32(atomicAdd(&impulse_sums_[v2121 * 2u + 8u], i32(v2240.x)));
																	let v2242 = (u32((v2241 > (v2240.x ^ 4294967295u))) + vec2u(v2240.y >> 0u, 0u).x);
																	if (v2242 != 0u) {
																		atomicAdd(&impulse_sums_[v2121 * 2u + 9u], i32(v2242));
																	}
																	let v2243 = wide_from_float(min(max((v2227 * 16777216f), (-1e+15f)), 1e+15f));
																	let v2244 = u32(atomicAdd(&impulse_sums_[v2121 * 2u + 10u], i32(v2243.x)));
																	let v2245 = (u32((v2244 > (v2243.x ^ 4294967295u))) + vec2u(v2243.y >> 0u, 0u).x);
																	if (v2245 != 0u) {
																		atomicAdd(&impulse_sums_[v2121 * 2u + 11u], i32(v2245));
																	}
																}
															}
														}
													}
												}
											}
										}
										let v2246 = (v2123 + 1u);
										let v2247 = stack[102u];
										if (v2246 >= v2247) {
											break;
										}
										else {
											v2122 = v2246;
											continue;
										}
									}
								}
							}
							var v2248 = v1837;
							var v2249 = v1836;
							var v2250 = v1835;
							if (!(v1824 | v1959)) {
								let v2251 = v1811 + (v1864 & 4095u) * 27u;
								let v2252 = colliders_[v2251 + 22u];
								let v2253 = colliders_[v2251 + 23u];
								let v2254 = bitcast<f32>(v2253.y);
								let v2255 = bitcast<f32>(v2253.z);
								let v2256 = bitcast<f32>(v2253.w);
								let v2257 = colliders_[v2251 + 21u];
								let v2258 = (v54 - bitcast<f32>(v2257.w));
								let v2259 = (v55 - bitcast<f32>(v2252.x));
								let v2260 = (v56 - bitcast<f32>(v2252.y));
								let v2261 = (bitcast<f32>(v2252.z) + ((v2255 * v2260) - (v2256 * v2259)));
								let v2262 = (bitcast<f32>(v2252.w) + ((v2256 * v2258) - (v2254 * v2260)));
								let v2263 = (bitcast<f32>(v2253.x) + ((v2254 * v2259) - (v2255 * v2258)));
								let v2264 = colliders_[v2251 + 2u];
								var v2265 = 0f;
								var v2266 = 0f;
								var v2267 = 0f;
								if (!(bitcast<f32>(v2264.z) == 0f)) {
									let v2268 = colliders_[v2251 + 19u];
									let v2269 = bitcast<f32>(v2268.z);
									let v2270 = bitcast<f32>(v2268.w);
									let v2271 = colliders_[v2251 + 20u];
									let v2272 = bitcast<f32>(v2271.x);
									let v2273 = (((v2258 * v2269) + (v2259 * v2270)) + (v2260 * v2272));
									let v2274 = bitcast<f32>(v2271.y);
									let v2275 = bitcast<f32>(v2271.z);
									let v2276 = bitcast<f32>(v2271.w);
									let v2277 = (((v2258 * v2274) + (v2259 * v2275)) + (v2260 * v2276));
									let v2278 = colliders_[v2251 + 21u];
									let v2279 = bitcast<f32>(v2278.x);
									let v2280 = bitcast<f32>(v2278.y);
									let v2281 = bitcast<f32>(v2278.z);
									let v2282 = (((v2258 * v2279) + (v2259 * v2280)) + (v2260 * v2281));
									let v2283 = colliders_[v2251 + 2u];
									let v2284 = bitcast<f32>(v2283.w);
									let v2285 = colliders_[v2251];
									let v2286 = ((((v1865 << 12u) | v1864) >> 12u) * 3u);
									let v2287 = v2285.z + v2286;
									let v2288 = pool_[v2287];
									let v2289 = bitcast<f32>(v2288.x);
									let v2290 = bitcast<f32>(v2288.y);
									let v2291 = bitcast<f32>(v2288.z);
									let v2292 = pool_[v2287 + 1u];
									let v2293 = bitcast<f32>(v2292.x);
									let v2294 = bitcast<f32>(v2292.y);
									let v2295 = bitcast<f32>(v2292.z);
									let v2296 = pool_[v2287 + 2u];
									let v2297 = bitcast<f32>(v2296.x);
									let v2298 = bitcast<f32>(v2296.y);
									let v2299 = bitcast<f32>(v2296.z);
									var v2300 = v2289;
									var v2301 = v2290;
									var v2302 = v2291;
									var v2303 = v2293;
									var v2304 = v2294;
									var v2305 = v2295;
									var v2306 = v2297;
									var v2307 = v2298;
									var v2308 = v2299;
									if (!(v2284 == 0f)) {
										let v2309 = colliders_[v2251 + 2u];
										let v2310 = v2309.x + v2286;
										let v2311 = pool_[v2310];
										let v2312 = pool_[v2310 + 1u];
										let v2313 = pool_[v2310 + 2u];
										v2300 = (v2289 - (v2284 * bitcast<f32>(v2311.x)));
										v2301 = (v2290 - (v2284 * bitcast<f32>(v2311.y)));
										v2302 = (v2291 - (v2284 * bitcast<f32>(v2311.z)));
										v2303 = (v2293 - (v2284 * bitcast<f32>(v2312.x)));
										v2304 = (v2294 - (v2284 * bitcast<f32>(v2312.y)));
										v2305 = (v2295 - (v2284 * bitcast<f32>(v2312.z)));
										v2306 = (v2297 - (v2284 * bitcast<f32>(v2313.x)));
										v2307 = (v2298 - (v2284 * bitcast<f32>(v2313.y)));
										v2308 = (v2299 - (v2284 * bitcast<f32>(v2313.z)));
									}
									let v2314 = colliders_[v2251 + 7u];
									let v2315 = colliders_[v2251 + 8u];
									let v2316 = colliders_[v2251 + 9u];
									let v2317 = (((v2273 * bitcast<f32>(v2314.y)) + (v2277 * bitcast<f32>(v2315.x))) + (v2282 * bitcast<f32>(v2315.w)));
									let v2318 = (((v2273 * bitcast<f32>(v2314.z)) + (v2277 * bitcast<f32>(v2315.y))) + (v2282 * bitcast<f32>(v2316.x)));
									let v2319 = (((v2273 * bitcast<f32>(v2314.w)) + (v2277 * bitcast<f32>(v2315.z))) + (v2282 * bitcast<f32>(v2316.y)));
									let v2320 = (v2303 - v2300);
									let v2321 = (v2304 - v2301);
									let v2322 = (v2305 - v2302);
									let v2323 = (v2306 - v2300);
									let v2324 = (v2307 - v2301);
									let v2325 = (v2308 - v2302);
									let v2326 = ((v2321 * v2325) - (v2322 * v2324));
									let v2327 = ((v2322 * v2323) - (v2320 * v2325));
									let v2328 = ((v2320 * v2324) - (v2321 * v2323));
									let v2329 = (v2300 - v2317);
									let v2330 = (v2301 - v2318);
									let v2331 = (v2302 - v2319);
									let v2332 = (v2303 - v2317);
									let v2333 = (v2304 - v2318);
									let v2334 = (v2305 - v2319);
									let v2335 = (v2306 - v2317);
									let v2336 = (v2307 - v2318);
									let v2337 = (v2308 - v2319);
									let v2338 = max(((v2328 * ((v2332 * v2336) - (v2335 * v2333))) + ((v2326 * ((v2333 * v2337) - (v2336 * v2334))) + (v2327 * ((v2335 * v2334) - (v2332 * v2337))))), 1e-30f);
									let v2339 = max(((v2328 * ((v2335 * v2330) - (v2329 * v2336))) + ((v2326 * ((v2336 * v2331) - (v2330 * v2337))) + (v2327 * ((v2329 * v2337) - (v2335 * v2331))))), 1e-30f);
									let v2340 = max(((v2328 * ((v2329 * v2333) - (v2332 * v2330))) + ((v2326 * ((v2330 * v2334) - (v2333 * v2331))) + (v2327 * ((v2332 * v2331) - (v2329 * v2334))))), 1e-30f);
									let v2341 = (1f / (v2340 + (v2338 + v2339)));
									let v2342 = (v2338 * v2341);
									let v2343 = (v2339 * v2341);
									let v2344 = (v2340 * v2341);
									let v2345 = colliders_[v2251 + 2u];
									let v2346 = v2345.x + v2286;
									let v2347 = pool_[v2346];
									let v2348 = pool_[v2346 + 1u];
									let v2349 = pool_[v2346 + 2u];
									let v2350 = ((bitcast<f32>(v2349.x) * v2344) + ((bitcast<f32>(v2347.x) * v2342) + (bitcast<f32>(v2348.x) * v2343)));
									let v2351 = ((bitcast<f32>(v2349.y) * v2344) + ((bitcast<f32>(v2347.y) * v2342) + (bitcast<f32>(v2348.y) * v2343)));
									let v2352 = ((bitcast<f32>(v2349.z) * v2344) + ((bitcast<f32>(v2347.z) * v2342) + (bitcast<f32>(v2348.z) * v2343)));
									let v2353 = colliders_[v2251 + 5u];
									let v2354 = colliders_[v2251 + 6u];
									let v2355 = (((bitcast<f32>(v2353.x) * v2350) + (bitcast<f32>(v2353.w) * v2351)) + (v2352 * bitcast<f32>(v2354.z)));
									let v2356 = (((bitcast<f32>(v2353.y) * v2350) + (bitcast<f32>(v2354.x) * v2351)) + (v2352 * bitcast<f32>(v2354.w)));
									let v2357 = (((bitcast<f32>(v2353.z) * v2350) + (bitcast<f32>(v2354.y) * v2351)) + (v2352 * bitcast<f32>(v2314.x)));
									v2265 = (((v2272 * v2355) + (v2276 * v2356)) + (v2281 * v2357));
									v2266 = (((v2270 * v2355) + (v2275 * v2356)) + (v2280 * v2357));
									v2267 = (((v2269 * v2355) + (v2274 * v2356)) + (v2279 * v2357));
								}
								v2248 = (v2263 + v2265);
								v2249 = (v2262 + v2266);
								v2250 = (v2261 + v2267);
							}
							let v2358 = (v62 - v2250);
							let v2359 = (v63 - v2249);
							let v2360 = (v64 - v2248);
							var v2361 = (-1f);
							if v1960 {
								let v2362 = v1811 + v1864 * 27u;
								let v2363 = colliders_[v2362 + 24u];
								v2361 = bitcast<f32>(v2363.x);
							}
							let v2364 = (((v1855 * v2358) + (v1857 * v2359)) + (v1859 * v2360));
							var v2365 = f32();
							var v2366 = f32();
							var v2367 = f32();
							var v2368 = true;
							if (!(v2361 < 0f)) {
								let v2369 = ((v2358 - (v1855 * v2364)) * 0.3f);
								let v2370 = ((v2359 - (v1857 * v2364)) * 0.3f);
								let v2371 = ((v2360 - (v1859 * v2364)) * 0.3f);
								let v2372 = (max(v1873, 0f) * v2361);
								let v2373 = ((v2371 * v2371) + ((v2369 * v2369) + (v2370 * v2370)));
								var v2374 = v2371;
								var v2375 = v2370;
								var v2376 = v2369;
								if (v2373 > (v2372 * v2372)) {
									let v2377 = (v2372 * inverseSqrt(v2373));
									v2374 = (v2371 * v2377);
									v2375 = (v2370 * v2377);
									v2376 = (v2369 * v2377);
								}
								v2365 = v2374;
								v2366 = v2375;
								v2367 = v2376;
								v2368 = false;
							}
							var v2378 = v2367;
							var v2379 = v2366;
							var v2380 = v2365;
							if v2368 {
								let v2381 = min(((v379 * ((v1863 * v1866) * (v1838 + (sqrt((((v2358 * v2358) + (v2359 * v2359)) + (v2360 * v2360))) * 0.003f)))) / v47), 0.3f);
								v2378 = (v2358 * v2381);
								v2379 = (v2359 * v2381);
								v2380 = (v2360 * v2381);
							}
							var v2382 = 0f;
							if v1960 {
								let v2383 = v1811 + v1864 * 27u;
								let v2384 = colliders_[v2383 + 24u];
								v2382 = select(v1866, 0f, (v2384.w == 4294967295u));
							}
							let v2385 = (v2364 * (v2382 * (-0.02f)));
							let v2386 = ((v1855 * v2385) - v2378);
							let v2387 = ((v1857 * v2385) - v2379);
							let v2388 = ((v1859 * v2385) - v2380);
							let v2389 = (v1868 + v2386);
							let v2390 = (v1869 + v2387);
							let v2391 = (v1870 + v2388);
							let v2392 = bitcast<f32>(materials_[v66 + 1u].x);
							let v2393 = (v2392 * ((v1855 * v1873) + v2386));
							let v2394 = (v2392 * ((v1857 * v1873) + v2387));
							let v2395 = (v2392 * ((v1859 * v1873) + v2388));
							if v1960 {
								let v2396 = v1811 + v1864 * 27u;
								let v2397 = colliders_[v2396 + 24u];
								let v2398 = bitcast<f32>(v2397.z);
								if (!(v2398 == 0f)) {
									if (!(((v2395 * v2395) + ((v2393 * v2393) + (v2394 * v2394))) == 0f)) {
										let v2399 = colliders_[v2396 + 21u];
										let v2400 = colliders_[v2396 + 22u];
										let v2401 = (v54 - bitcast<f32>(v2399.w));
										let v2402 = (v55 - bitcast<f32>(v2400.x));
										let v2403 = (v56 - bitcast<f32>(v2400.y));
										let v2404 = (1f / v2398);
										let v2405 = (v2404 * ((v2394 * v2403) - (v2395 * v2402)));
										let v2406 = (v2404 * ((v2395 * v2401) - (v2393 * v2403)));
										let v2407 = (v2404 * ((v2393 * v2402) - (v2394 * v2401)));
										let v2408 = v1813 * 2u + v1864 * 31u;
										let v2409 = wide_from_float(min(max((v2393 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2410 = u32(atomicAdd(&impulse_sums_[v2408 * 2u], i32(v2409.x)));
										let v2411 = (u32((v2410 > (v2409.x ^ 4294967295u))) + vec2u(v2409.y >> 0u, 0u).x);
										if (v2411 != 0u) {
											atomicAdd(&impulse_sums_[v2408 * 2u + 1u], i32(v2411));
										}
										let v2412 = wide_from_float(min(max((v2394 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2413 = u32(atomicAdd(&impulse_sums_[v2408 * 2u + 2u], i32(v2412.x)));
										let v2414 = (u32((v2413 > (v2412.x ^ 4294967295u))) + vec2u(v2412.y >> 0u, 0u).x);
										if (v2414 != 0u) {
											atomicAdd(&impulse_sums_[v2408 * 2u + 3u], i32(v2414));
										}
										let v2415 = wide_from_float(min(max((v2395 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2416 = u32(atomicAdd(&impulse_sums_[v2408 * 2u + 4u], i32(v2415.x)));
										let v2417 = (u32((v2416 > (v2415.x ^ 4294967295u))) + vec2u(v2415.y >> 0u, 0u).x);
										if (v2417 != 0u) {
											atomicAdd(&impulse_sums_[v2408 * 2u + 5u], i32(v2417));
										}
										let v2418 = wide_from_float(min(max((v2405 * 16777216f), (-1e+15f)), 1e+15f));
										let v2419 = u32(atomicAdd(&impulse_sums_[v2408 * 2u + 6u], i32(v2418.x)));
										let v2420 = (u32((v2419 > (v2418.x ^ 4294967295u))) + vec2u(v2418.y >> 0u, 0u).x);
										if (v2420 != 0u) {
											atomicAdd(&impulse_sums_[v2408 * 2u + 7u], i32(v2420));
										}
										let v2421 = wide_from_float(min(max((v2406 * 16777216f), (-1e+15f)), 1e+15f));
										let v2422 = u32(atomicAdd(&impulse_sums_[v2408 * 2u + 8u], i32(v2421.x)));
										let v2423 = (u32((v2422 > (v2421.x ^ 4294967295u))) + vec2u(v2421.y >> 0u, 0u).x);
										if (v2423 != 0u) {
											atomicAdd(&impulse_sums_[v2408 * 2u + 9u], i32(v2423));
										}
										let v2424 = wide_from_float(min(max((v2407 * 16777216f), (-1e+15f)), 1e+15f));
										let v2425 = u32(atomicAdd(&impulse_sums_[v2408 * 2u + 10u], i32(v2424.x)));
										let v2426 = (u32((v2425 > (v2424.x ^ 4294967295u))) + vec2u(v2424.y >> 0u, 0u).x);
										if (v2426 != 0u) {
											atomicAdd(&impulse_sums_[v2408 * 2u + 11u], i32(v2426));
										}
									}
								}
							}
							if (v2382 > 0f) {
								let v2427 = (v2382 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2428 = v1811 + v1864 * 27u;
								let v2429 = colliders_[v2428 + 24u];
								if (v2429.w != 4294967295u) {
									let v2430 = v1818 * 2u + v2429.w * 77u;
									let v2431 = bodies_[v2430 + 4u];
									let v2432 = bodies_[v2430 + 5u];
									let v2433 = (v54 - bitcast<f32>(v2431.y));
									let v2434 = (v55 - bitcast<f32>(v2432.x));
									let v2435 = (v56 - bitcast<f32>(v2432.y));
									let v2436 = ((v1859 * v2434) - (v1857 * v2435));
									let v2437 = ((v1855 * v2435) - (v1859 * v2433));
									let v2438 = ((v1857 * v2433) - (v1855 * v2434));
									let v2439 = bodies_[v2430 + 66u];
									let v2440 = bodies_[v2430 + 67u];
									let v2441 = bodies_[v2430 + 68u];
									let v2442 = bodies_[v2430 + 69u];
									let v2443 = bodies_[v2430 + 70u];
									let v2444 = ((v2436 * (((bitcast<f32>(v2439.y) * v2436) + (v2437 * bitcast<f32>(v2441.x))) + (v2438 * bitcast<f32>(v2442.y)))) + (v2437 * (((bitcast<f32>(v2440.x) * v2436) + (v2437 * bitcast<f32>(v2441.y))) + (v2438 * bitcast<f32>(v2443.x)))));
									let v2445 = v1813 * 2u + v1864 * 31u;
									let v2446 = ((v2427 * (bitcast<f32>(v2439.x) + (v2444 + (v2438 * (((v2436 * bitcast<f32>(v2440.y)) + (v2437 * bitcast<f32>(v2442.x))) + (v2438 * bitcast<f32>(v2443.y))))))) * 16777216f);
									let v2447 = wide_from_float(min(max(v2446, (-1e+15f)), 1e+15f));
									let v2448 = u32(atomicAdd(&impulse_sums_[v2445 * 2u + 12u], i32(v2447.x)));
									let v2449 = (u32((v2448 > (v2447.x ^ 4294967295u))) + vec2u(v2447.y >> 0u, 0u).x);
									if (v2449 != 0u) {
										atomicAdd(&impulse_sums_[v2445 * 2u + 13u], i32(v2449));
									}
									let v2450 = wide_from_float(min(max((v2427 * 16777216f), (-1e+15f)), 1e+15f));
									let v2451 = u32(atomicAdd(&impulse_sums_[v2445 * 2u + 14u], i32(v2450.x)));
									let v2452 = (u32((v2451 > (v2450.x ^ 4294967295u))) + vec2u(v2450.y >> 0u, 0u).x);
									if (v2452 != 0u) {
										atomicAdd(&impulse_sums_[v2445 * 2u + 15u], i32(v2452));
									}
								}
							}
							let v2453 = (v1849 + 1u);
							let v2454 = stack[102u];
							if (v2453 >= v2454) {
								v1845 = v2389;
								v1846 = v2390;
								v1847 = v2391;
								break;
							}
							else {
								v1840 = v2454;
								v1841 = v2453;
								v1842 = v2391;
								v1843 = v2390;
								v1844 = v2389;
								continue;
							}
						}
						v1801 = v1847;
						v1802 = v1846;
						v1803 = v1845;
					}
					let v2455 = (v62 + (v381 + v1803));
					let v2456 = (v63 + (v382 + v1802));
					let v2457 = (v64 + (v383 + v1801));
					var v2458 = v2457;
					var v2459 = v2456;
					var v2460 = v2455;
					if v489 {
						let v2461 = contacts_[v371 + 1u];
						let v2462 = bitcast<f32>(v2461.x);
						let v2463 = bitcast<f32>(v2461.y);
						let v2464 = bitcast<f32>(v2461.z);
						let v2465 = contacts_[v371];
						let v2466 = (((v2462 * bitcast<f32>(v2465.x)) + (v2463 * bitcast<f32>(v2465.y))) + (v2464 * bitcast<f32>(v2465.z)));
						var v2467 = v2455;
						var v2468 = v2456;
						var v2469 = v2457;
						if (v2466 < 0f) {
							let v2470 = (((v2462 * v2462) + (v2463 * v2463)) + (v2464 * v2464));
							var v2471 = v2457;
							var v2472 = v2456;
							var v2473 = v2455;
							if ((v2466 * v2466) > (v2470 * 0.85f)) {
								let v2474 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2475 = (min(max((((v47 * v2470) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
								let v2476 = contacts_[v371 + 1u];
								let v2477 = (v2476.w & 4095u);
								let v2478 = signature_[13u].x;
								let v2479 = v2478 + v2477 * 27u;
								let v2480 = colliders_[v2479 + 22u];
								let v2481 = colliders_[v2479 + 23u];
								let v2482 = bitcast<f32>(v2481.y);
								let v2483 = bitcast<f32>(v2481.z);
								let v2484 = bitcast<f32>(v2481.w);
								let v2485 = colliders_[v2479 + 21u];
								let v2486 = (v54 - bitcast<f32>(v2485.w));
								let v2487 = (v55 - bitcast<f32>(v2480.x));
								let v2488 = (v56 - bitcast<f32>(v2480.y));
								let v2489 = (bitcast<f32>(v2480.z) + ((v2483 * v2488) - (v2484 * v2487)));
								let v2490 = (bitcast<f32>(v2480.w) + ((v2484 * v2486) - (v2482 * v2488)));
								let v2491 = (bitcast<f32>(v2481.x) + ((v2482 * v2487) - (v2483 * v2486)));
								let v2492 = colliders_[v2479 + 2u];
								var v2493 = 0f;
								var v2494 = 0f;
								var v2495 = 0f;
								if (!(bitcast<f32>(v2492.z) == 0f)) {
									let v2496 = colliders_[v2479 + 19u];
									let v2497 = bitcast<f32>(v2496.z);
									let v2498 = bitcast<f32>(v2496.w);
									let v2499 = colliders_[v2479 + 20u];
									let v2500 = bitcast<f32>(v2499.x);
									let v2501 = (((v2486 * v2497) + (v2487 * v2498)) + (v2488 * v2500));
									let v2502 = bitcast<f32>(v2499.y);
									let v2503 = bitcast<f32>(v2499.z);
									let v2504 = bitcast<f32>(v2499.w);
									let v2505 = (((v2486 * v2502) + (v2487 * v2503)) + (v2488 * v2504));
									let v2506 = colliders_[v2479 + 21u];
									let v2507 = bitcast<f32>(v2506.x);
									let v2508 = bitcast<f32>(v2506.y);
									let v2509 = bitcast<f32>(v2506.z);
									let v2510 = (((v2486 * v2507) + (v2487 * v2508)) + (v2488 * v2509));
									let v2511 = colliders_[v2479 + 2u];
									let v2512 = bitcast<f32>(v2511.w);
									let v2513 = colliders_[v2479];
									let v2514 = ((v2476.w >> 12u) * 3u);
									let v2515 = v2513.z + v2514;
									let v2516 = pool_[v2515];
									let v2517 = bitcast<f32>(v2516.x);
									let v2518 = bitcast<f32>(v2516.y);
									let v2519 = bitcast<f32>(v2516.z);
									let v2520 = pool_[v2515 + 1u];
									let v2521 = bitcast<f32>(v2520.x);
									let v2522 = bitcast<f32>(v2520.y);
									let v2523 = bitcast<f32>(v2520.z);
									let v2524 = pool_[v2515 + 2u];
									let v2525 = bitcast<f32>(v2524.x);
									let v2526 = bitcast<f32>(v2524.y);
									let v2527 = bitcast<f32>(v2524.z);
									var v2528 = v2517;
									var v2529 = v2518;
									var v2530 = v2519;
									var v2531 = v2521;
									var v2532 = v2522;
									var v2533 = v2523;
									var v2534 = v2525;
									var v2535 = v2526;
									var v2536 = v2527;
									if (!(v2512 == 0f)) {
										let v2537 = colliders_[v2479 + 2u];
										let v2538 = v2537.x + v2514;
										let v2539 = pool_[v2538];
										let v2540 = pool_[v2538 + 1u];
										let v2541 = pool_[v2538 + 2u];
										v2528 = (v2517 - (v2512 * bitcast<f32>(v2539.x)));
										v2529 = (v2518 - (v2512 * bitcast<f32>(v2539.y)));
										v2530 = (v2519 - (v2512 * bitcast<f32>(v2539.z)));
										v2531 = (v2521 - (v2512 * bitcast<f32>(v2540.x)));
										v2532 = (v2522 - (v2512 * bitcast<f32>(v2540.y)));
										v2533 = (v2523 - (v2512 * bitcast<f32>(v2540.z)));
										v2534 = (v2525 - (v2512 * bitcast<f32>(v2541.x)));
										v2535 = (v2526 - (v2512 * bitcast<f32>(v2541.y)));
										v2536 = (v2527 - (v2512 * bitcast<f32>(v2541.z)));
									}
									let v2542 = colliders_[v2479 + 7u];
									let v2543 = colliders_[v2479 + 8u];
									let v2544 = colliders_[v2479 + 9u];
									let v2545 = (((v2501 * bitcast<f32>(v2542.y)) + (v2505 * bitcast<f32>(v2543.x))) + (v2510 * bitcast<f32>(v2543.w)));
									let v2546 = (((v2501 * bitcast<f32>(v2542.z)) + (v2505 * bitcast<f32>(v2543.y))) + (v2510 * bitcast<f32>(v2544.x)));
									let v2547 = (((v2501 * bitcast<f32>(v2542.w)) + (v2505 * bitcast<f32>(v2543.z))) + (v2510 * bitcast<f32>(v2544.y)));
									let v2548 = (v2531 - v2528);
									let v2549 = (v2532 - v2529);
									let v2550 = (v2533 - v2530);
									let v2551 = (v2534 - v2528);
									let v2552 = (v2535 - v2529);
									let v2553 = (v2536 - v2530);
									let v2554 = ((v2549 * v2553) - (v2550 * v2552));
									let v2555 = ((v2550 * v2551) - (v2548 * v2553));
									let v2556 = ((v2548 * v2552) - (v2549 * v2551));
									let v2557 = (v2528 - v2545);
									let v2558 = (v2529 - v2546);
									let v2559 = (v2530 - v2547);
									let v2560 = (v2531 - v2545);
									let v2561 = (v2532 - v2546);
									let v2562 = (v2533 - v2547);
									let v2563 = (v2534 - v2545);
									let v2564 = (v2535 - v2546);
									let v2565 = (v2536 - v2547);
									let v2566 = max(((v2556 * ((v2560 * v2564) - (v2563 * v2561))) + ((v2554 * ((v2561 * v2565) - (v2564 * v2562))) + (v2555 * ((v2563 * v2562) - (v2560 * v2565))))), 1e-30f);
									let v2567 = max(((v2556 * ((v2563 * v2558) - (v2557 * v2564))) + ((v2554 * ((v2564 * v2559) - (v2558 * v2565))) + (v2555 * ((v2557 * v2565) - (v2563 * v2559))))), 1e-30f);
									let v2568 = max(((v2556 * ((v2557 * v2561) - (v2560 * v2558))) + ((v2554 * ((v2558 * v2562) - (v2561 * v2559))) + (v2555 * ((v2560 * v2559) - (v2557 * v2562))))), 1e-30f);
									let v2569 = (1f / (v2568 + (v2566 + v2567)));
									let v2570 = (v2566 * v2569);
									let v2571 = (v2567 * v2569);
									let v2572 = (v2568 * v2569);
									let v2573 = colliders_[v2479 + 2u];
									let v2574 = v2573.x + v2514;
									let v2575 = pool_[v2574];
									let v2576 = pool_[v2574 + 1u];
									let v2577 = pool_[v2574 + 2u];
									let v2578 = ((bitcast<f32>(v2577.x) * v2572) + ((bitcast<f32>(v2575.x) * v2570) + (bitcast<f32>(v2576.x) * v2571)));
									let v2579 = ((bitcast<f32>(v2577.y) * v2572) + ((bitcast<f32>(v2575.y) * v2570) + (bitcast<f32>(v2576.y) * v2571)));
									let v2580 = ((bitcast<f32>(v2577.z) * v2572) + ((bitcast<f32>(v2575.z) * v2570) + (bitcast<f32>(v2576.z) * v2571)));
									let v2581 = colliders_[v2479 + 5u];
									let v2582 = colliders_[v2479 + 6u];
									let v2583 = (((bitcast<f32>(v2581.x) * v2578) + (bitcast<f32>(v2581.w) * v2579)) + (v2580 * bitcast<f32>(v2582.z)));
									let v2584 = (((bitcast<f32>(v2581.y) * v2578) + (bitcast<f32>(v2582.x) * v2579)) + (v2580 * bitcast<f32>(v2582.w)));
									let v2585 = (((bitcast<f32>(v2581.z) * v2578) + (bitcast<f32>(v2582.y) * v2579)) + (v2580 * bitcast<f32>(v2542.x)));
									v2493 = (((v2500 * v2583) + (v2504 * v2584)) + (v2509 * v2585));
									v2494 = (((v2498 * v2583) + (v2503 * v2584)) + (v2508 * v2585));
									v2495 = (((v2497 * v2583) + (v2502 * v2584)) + (v2507 * v2585));
								}
								let v2586 = (v2475 * ((v2489 + v2495) - v2455));
								let v2587 = (v2475 * ((v2490 + v2494) - v2456));
								let v2588 = (v2475 * ((v2491 + v2493) - v2457));
								let v2589 = (v2474 * v2586);
								let v2590 = (v2474 * v2587);
								let v2591 = (v2474 * v2588);
								let v2592 = colliders_[v2479 + 24u];
								let v2593 = bitcast<f32>(v2592.z);
								if (!(v2593 == 0f)) {
									if (!((((v2589 * v2589) + (v2590 * v2590)) + (v2591 * v2591)) == 0f)) {
										let v2594 = (1f / v2593);
										let v2595 = (v2594 * ((v2488 * v2590) - (v2487 * v2591)));
										let v2596 = (v2594 * ((v2486 * v2591) - (v2488 * v2589)));
										let v2597 = (v2594 * ((v2487 * v2589) - (v2486 * v2590)));
										let v2598 = signature_[15u].x;
										let v2599 = v2598 * 2u + v2477 * 31u;
										let v2600 = wide_from_float(min(max((v2589 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2601 = u32(atomicAdd(&impulse_sums_[v2599 * 2u], i32(v2600.x)));
										let v2602 = (u32((v2601 > (v2600.x ^ 4294967295u))) + vec2u(v2600.y >> 0u, 0u).x);
										if (v2602 != 0u) {
											atomicAdd(&impulse_sums_[v2599 * 2u + 1u], i32(v2602));
										}
										let v2603 = wide_from_float(min(max((v2590 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2604 = u32(atomicAdd(&impulse_sums_[v2599 * 2u + 2u], i32(v2603.x)));
										let v2605 = (u32((v2604 > (v2603.x ^ 4294967295u))) + vec2u(v2603.y >> 0u, 0u).x);
										if (v2605 != 0u) {
											atomicAdd(&impulse_sums_[v2599 * 2u + 3u], i32(v2605));
										}
										let v2606 = wide_from_float(min(max((v2591 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2607 = u32(atomicAdd(&impulse_sums_[v2599 * 2u + 4u], i32(v2606.x)));
										let v2608 = (u32((v2607 > (v2606.x ^ 4294967295u))) + vec2u(v2606.y >> 0u, 0u).x);
										if (v2608 != 0u) {
											atomicAdd(&impulse_sums_[v2599 * 2u + 5u], i32(v2608));
										}
										let v2609 = wide_from_float(min(max((v2595 * 16777216f), (-1e+15f)), 1e+15f));
										let v2610 = u32(atomicAdd(&impulse_sums_[v2599 * 2u + 6u], i32(v2609.x)));
										let v2611 = (u32((v2610 > (v2609.x ^ 4294967295u))) + vec2u(v2609.y >> 0u, 0u).x);
										if (v2611 != 0u) {
											atomicAdd(&impulse_sums_[v2599 * 2u + 7u], i32(v2611));
										}
										let v2612 = wide_from_float(min(max((v2596 * 16777216f), (-1e+15f)), 1e+15f));
										let v2613 = u32(atomicAdd(&impulse_sums_[v2599 * 2u + 8u], i32(v2612.x)));
										let v2614 = (u32((v2613 > (v2612.x ^ 4294967295u))) + vec2u(v2612.y >> 0u, 0u).x);
										if (v2614 != 0u) {
											atomicAdd(&impulse_sums_[v2599 * 2u + 9u], i32(v2614));
										}
										let v2615 = wide_from_float(min(max((v2597 * 16777216f), (-1e+15f)), 1e+15f));
										let v2616 = u32(atomicAdd(&impulse_sums_[v2599 * 2u + 10u], i32(v2615.x)));
										let v2617 = (u32((v2616 > (v2615.x ^ 4294967295u))) + vec2u(v2615.y >> 0u, 0u).x);
										if (v2617 != 0u) {
											atomicAdd(&impulse_sums_[v2599 * 2u + 11u], i32(v2617));
										}
									}
								}
								v2471 = (v2457 + v2588);
								v2472 = (v2456 + v2587);
								v2473 = (v2455 + v2586);
							}
							v2467 = v2473;
							v2468 = v2472;
							v2469 = v2471;
						}
						let v2618 = stack[102u];
						var v2619 = v2469;
						var v2620 = v2468;
						var v2621 = v2467;
						if (v2618 > 1u) {
							let v2622 = (v46 * 2.4f);
							let v2623 = stack[109u];
							let v2624 = ((v2623 & 2097152u) != 0u);
							var v2625 = 1u;
							var v2626 = false;
							var v2627 = bool();
							loop {
								let v2628 = v2625;
								let v2629 = v2626;
								let v2630 = v2628 * 2u;
								let v2631 = stack[v2630 * 4u + 103u];
								let v2632 = bitcast<f32>(v2631);
								let v2633 = stack[v2630 * 4u + 104u];
								let v2634 = bitcast<f32>(v2633);
								let v2635 = stack[v2630 * 4u + 105u];
								let v2636 = bitcast<f32>(v2635);
								let v2637 = stack[v2630 * 4u + 109u];
								let v2638 = ((v2637 & 2097152u) == 0u);
								let v2639 = stack[v2630 * 4u + 108u];
								let v2640 = ((v2637 & 1048576u) != 0u);
								var v2641 = 0u;
								var v2642 = v2629;
								var v2643 = bool();
								loop {
									let v2644 = v2641;
									let v2645 = v2642;
									let v2646 = v2644 * 2u;
									let v2647 = stack[v2646 * 4u + 103u];
									let v2648 = stack[v2646 * 4u + 104u];
									let v2649 = stack[v2646 * 4u + 105u];
									let v2650 = (((v2632 * bitcast<f32>(v2647)) + (v2634 * bitcast<f32>(v2648))) + (v2636 * bitcast<f32>(v2649)));
									var v2651 = true;
									if (v2650 <= (-0.999f)) {
										let v2652 = stack[v2630 * 4u + 106u];
										let v2653 = stack[v2646 * 4u + 106u];
										v2651 = (!((bitcast<f32>(v2652) + bitcast<f32>(v2653)) > v2622));
									}
									var v2654 = true;
									if v2638 {
										let v2655 = stack[v2646 * 4u + 109u];
										v2654 = select(v2624, true, ((v2655 & 2097152u) != 0u));
									}
									let v2656 = stack[v2646 * 4u + 108u];
									var v2657 = false;
									if (!((v2639 == v2656) & v2654)) {
										let v2658 = ((v2650 > 0.95f) & (v2639 != v2656));
										var v2659 = (!v2658);
										if (!select(v2640, true, v2658)) {
											let v2660 = stack[v2646 * 4u + 109u];
											v2659 = select(((abs(v2650) > 0.1f) & v2651), true, ((v2660 & 1048576u) != 0u));
										}
										v2657 = v2659;
									}
									let v2661 = (v2645 | v2657);
									let v2662 = (v2644 + 1u);
									if (v2662 == v2628) {
										v2643 = v2661;
										break;
									}
									else {
										v2641 = v2662;
										v2642 = v2661;
										continue;
									}
								}
								let v2663 = (v2628 + 1u);
								if (v2663 == v2618) {
									v2627 = v2643;
									break;
								}
								else {
									v2625 = v2663;
									v2626 = v2643;
									continue;
								}
							}
							var v2664 = v2469;
							var v2665 = v2468;
							var v2666 = v2467;
							if v2627 {
								let v2667 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2668 = (signature_[13u].z == 0u);
								var v2669 = f32();
								var v2670 = f32();
								var v2671 = f32();
								var v2672 = f32();
								var v2673 = f32();
								var v2674 = f32();
								var v2675 = v2668;
								if (!v2668) {
									let v2676 = stack[108u];
									var v2677 = f32();
									var v2678 = f32();
									var v2679 = f32();
									var v2680 = f32();
									var v2681 = f32();
									var v2682 = f32();
									var v2683 = true;
									if (v2676 != 4294967295u) {
										let v2684 = signature_[13u].x;
										let v2685 = v2684 + (v2676 & 4095u) * 27u;
										let v2686 = colliders_[v2685 + 22u];
										let v2687 = colliders_[v2685 + 23u];
										let v2688 = bitcast<f32>(v2687.y);
										let v2689 = bitcast<f32>(v2687.z);
										let v2690 = bitcast<f32>(v2687.w);
										let v2691 = colliders_[v2685 + 21u];
										let v2692 = (v54 - bitcast<f32>(v2691.w));
										let v2693 = (v55 - bitcast<f32>(v2686.x));
										let v2694 = (v56 - bitcast<f32>(v2686.y));
										let v2695 = (bitcast<f32>(v2686.z) + ((v2689 * v2694) - (v2690 * v2693)));
										let v2696 = (bitcast<f32>(v2686.w) + ((v2690 * v2692) - (v2688 * v2694)));
										let v2697 = (bitcast<f32>(v2687.x) + ((v2688 * v2693) - (v2689 * v2692)));
										let v2698 = colliders_[v2685 + 2u];
										var v2699 = 0f;
										var v2700 = 0f;
										var v2701 = 0f;
										if (!(bitcast<f32>(v2698.z) == 0f)) {
											let v2702 = colliders_[v2685 + 19u];
											let v2703 = bitcast<f32>(v2702.z);
											let v2704 = bitcast<f32>(v2702.w);
											let v2705 = colliders_[v2685 + 20u];
											let v2706 = bitcast<f32>(v2705.x);
											let v2707 = (((v2692 * v2703) + (v2693 * v2704)) + (v2694 * v2706));
											let v2708 = bitcast<f32>(v2705.y);
											let v2709 = bitcast<f32>(v2705.z);
											let v2710 = bitcast<f32>(v2705.w);
											let v2711 = (((v2692 * v2708) + (v2693 * v2709)) + (v2694 * v2710));
											let v2712 = colliders_[v2685 + 21u];
											let v2713 = bitcast<f32>(v2712.x);
											let v2714 = bitcast<f32>(v2712.y);
											let v2715 = bitcast<f32>(v2712.z);
											let v2716 = (((v2692 * v2713) + (v2693 * v2714)) + (v2694 * v2715));
											let v2717 = colliders_[v2685 + 2u];
											let v2718 = bitcast<f32>(v2717.w);
											let v2719 = colliders_[v2685];
											let v2720 = (((v2676 | (v2623 << 12u)) >> 12u) * 3u);
											let v2721 = v2719.z + v2720;
											let v2722 = pool_[v2721];
											let v2723 = bitcast<f32>(v2722.x);
											let v2724 = bitcast<f32>(v2722.y);
											let v2725 = bitcast<f32>(v2722.z);
											let v2726 = pool_[v2721 + 1u];
											let v2727 = bitcast<f32>(v2726.x);
											let v2728 = bitcast<f32>(v2726.y);
											let v2729 = bitcast<f32>(v2726.z);
											let v2730 = pool_[v2721 + 2u];
											let v2731 = bitcast<f32>(v2730.x);
											let v2732 = bitcast<f32>(v2730.y);
											let v2733 = bitcast<f32>(v2730.z);
											var v2734 = v2723;
											var v2735 = v2724;
											var v2736 = v2725;
											var v2737 = v2727;
											var v2738 = v2728;
											var v2739 = v2729;
											var v2740 = v2731;
											var v2741 = v2732;
											var v2742 = v2733;
											if (!(v2718 == 0f)) {
												let v2743 = colliders_[v2685 + 2u];
												let v2744 = v2743.x + v2720;
												let v2745 = pool_[v2744];
												let v2746 = pool_[v2744 + 1u];
												let v2747 = pool_[v2744 + 2u];
												v2734 = (v2723 - (v2718 * bitcast<f32>(v2745.x)));
												v2735 = (v2724 - (v2718 * bitcast<f32>(v2745.y)));
												v2736 = (v2725 - (v2718 * bitcast<f32>(v2745.z)));
												v2737 = (v2727 - (v2718 * bitcast<f32>(v2746.x)));
												v2738 = (v2728 - (v2718 * bitcast<f32>(v2746.y)));
												v2739 = (v2729 - (v2718 * bitcast<f32>(v2746.z)));
												v2740 = (v2731 - (v2718 * bitcast<f32>(v2747.x)));
												v2741 = (v2732 - (v2718 * bitcast<f32>(v2747.y)));
												v2742 = (v2733 - (v2718 * bitcast<f32>(v2747.z)));
											}
											let v2748 = colliders_[v2685 + 7u];
											let v2749 = colliders_[v2685 + 8u];
											let v2750 = colliders_[v2685 + 9u];
											let v2751 = (((v2707 * bitcast<f32>(v2748.y)) + (v2711 * bitcast<f32>(v2749.x))) + (v2716 * bitcast<f32>(v2749.w)));
											let v2752 = (((v2707 * bitcast<f32>(v2748.z)) + (v2711 * bitcast<f32>(v2749.y))) + (v2716 * bitcast<f32>(v2750.x)));
											let v2753 = (((v2707 * bitcast<f32>(v2748.w)) + (v2711 * bitcast<f32>(v2749.z))) + (v2716 * bitcast<f32>(v2750.y)));
											let v2754 = (v2737 - v2734);
											let v2755 = (v2738 - v2735);
											let v2756 = (v2739 - v2736);
											let v2757 = (v2740 - v2734);
											let v2758 = (v2741 - v2735);
											let v2759 = (v2742 - v2736);
											let v2760 = ((v2755 * v2759) - (v2756 * v2758));
											let v2761 = ((v2756 * v2757) - (v2754 * v2759));
											let v2762 = ((v2754 * v2758) - (v2755 * v2757));
											let v2763 = (v2734 - v2751);
											let v2764 = (v2735 - v2752);
											let v2765 = (v2736 - v2753);
											let v2766 = (v2737 - v2751);
											let v2767 = (v2738 - v2752);
											let v2768 = (v2739 - v2753);
											let v2769 = (v2740 - v2751);
											let v2770 = (v2741 - v2752);
											let v2771 = (v2742 - v2753);
											let v2772 = max(((v2762 * ((v2766 * v2770) - (v2769 * v2767))) + ((v2760 * ((v2767 * v2771) - (v2770 * v2768))) + (v2761 * ((v2769 * v2768) - (v2766 * v2771))))), 1e-30f);
											let v2773 = max(((v2762 * ((v2769 * v2764) - (v2763 * v2770))) + ((v2760 * ((v2770 * v2765) - (v2764 * v2771))) + (v2761 * ((v2763 * v2771) - (v2769 * v2765))))), 1e-30f);
											let v2774 = max(((v2762 * ((v2763 * v2767) - (v2766 * v2764))) + ((v2760 * ((v2764 * v2768) - (v2767 * v2765))) + (v2761 * ((v2766 * v2765) - (v2763 * v2768))))), 1e-30f);
											let v2775 = (1f / (v2774 + (v2772 + v2773)));
											let v2776 = (v2772 * v2775);
											let v2777 = (v2773 * v2775);
											let v2778 = (v2774 * v2775);
											let v2779 = colliders_[v2685 + 2u];
											let v2780 = v2779.x + v2720;
											let v2781 = pool_[v2780];
											let v2782 = pool_[v2780 + 1u];
											let v2783 = pool_[v2780 + 2u];
											let v2784 = ((bitcast<f32>(v2783.x) * v2778) + ((bitcast<f32>(v2781.x) * v2776) + (bitcast<f32>(v2782.x) * v2777)));
											let v2785 = ((bitcast<f32>(v2783.y) * v2778) + ((bitcast<f32>(v2781.y) * v2776) + (bitcast<f32>(v2782.y) * v2777)));
											let v2786 = ((bitcast<f32>(v2783.z) * v2778) + ((bitcast<f32>(v2781.z) * v2776) + (bitcast<f32>(v2782.z) * v2777)));
											let v2787 = colliders_[v2685 + 5u];
											let v2788 = colliders_[v2685 + 6u];
											let v2789 = (((bitcast<f32>(v2787.x) * v2784) + (bitcast<f32>(v2787.w) * v2785)) + (v2786 * bitcast<f32>(v2788.z)));
											let v2790 = (((bitcast<f32>(v2787.y) * v2784) + (bitcast<f32>(v2788.x) * v2785)) + (v2786 * bitcast<f32>(v2788.w)));
											let v2791 = (((bitcast<f32>(v2787.z) * v2784) + (bitcast<f32>(v2788.y) * v2785)) + (v2786 * bitcast<f32>(v2748.x)));
											v2699 = (((v2706 * v2789) + (v2710 * v2790)) + (v2715 * v2791));
											v2700 = (((v2704 * v2789) + (v2709 * v2790)) + (v2714 * v2791));
											v2701 = (((v2703 * v2789) + (v2708 * v2790)) + (v2713 * v2791));
										}
										let v2792 = bitcast<f32>(signature_[6u].z);
										let v2793 = bitcast<f32>(signature_[6u].w);
										let v2794 = bitcast<f32>(signature_[7u].x);
										let v2795 = bitcast<f32>(signature_[5u].w);
										let v2796 = bitcast<f32>(signature_[6u].x);
										let v2797 = bitcast<f32>(signature_[6u].y);
										let v2798 = (v379 + bitcast<f32>(signature_[1u].y));
										let v2799 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2798 * v2795)));
										let v2800 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2798 * v2796)));
										let v2801 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2798 * v2797)));
										v2677 = (v2697 + v2699);
										v2678 = (v2696 + v2700);
										v2679 = (v2695 + v2701);
										v2680 = (v2795 + ((v2793 * v2801) - (v2794 * v2800)));
										v2681 = (v2796 + ((v2794 * v2799) - (v2792 * v2801)));
										v2682 = (v2797 + ((v2792 * v2800) - (v2793 * v2799)));
										v2683 = false;
									}
									v2669 = v2677;
									v2670 = v2678;
									v2671 = v2679;
									v2672 = v2680;
									v2673 = v2681;
									v2674 = v2682;
									v2675 = v2683;
								}
								var v2802 = v2674;
								var v2803 = v2673;
								var v2804 = v2672;
								var v2805 = v2671;
								var v2806 = v2670;
								var v2807 = v2669;
								if v2675 {
									let v2808 = (v379 + bitcast<f32>(signature_[1u].y));
									let v2809 = bitcast<f32>(signature_[6u].z);
									let v2810 = bitcast<f32>(signature_[6u].w);
									let v2811 = bitcast<f32>(signature_[7u].x);
									let v2812 = bitcast<f32>(signature_[5u].w);
									let v2813 = bitcast<f32>(signature_[6u].x);
									let v2814 = bitcast<f32>(signature_[6u].y);
									let v2815 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2808 * v2812)));
									let v2816 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2808 * v2813)));
									let v2817 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2808 * v2814)));
									let v2818 = (v2812 + ((v2810 * v2817) - (v2811 * v2816)));
									let v2819 = (v2813 + ((v2811 * v2815) - (v2809 * v2817)));
									let v2820 = (v2814 + ((v2809 * v2816) - (v2810 * v2815)));
									v2802 = v2820;
									v2803 = v2819;
									v2804 = v2818;
									v2805 = v2818;
									v2806 = v2819;
									v2807 = v2820;
								}
								let v2821 = (v2467 - v2805);
								let v2822 = (v2468 - v2806);
								let v2823 = (v2469 - v2807);
								let v2824 = signature_[13u].x;
								let v2825 = stack[103u];
								let v2826 = bitcast<f32>(v2825);
								let v2827 = stack[104u];
								let v2828 = bitcast<f32>(v2827);
								let v2829 = stack[105u];
								let v2830 = bitcast<f32>(v2829);
								let v2831 = stack[108u];
								let v2832 = (v2831 == 4294967295u);
								let v2833 = v2824 + v2831 * 27u;
								var v2834 = 0u;
								var v2835 = sqrt((((v2821 * v2821) + (v2822 * v2822)) + (v2823 * v2823)));
								var v2836 = f32();
								loop {
									let v2837 = v2834;
									let v2838 = v2835;
									let v2839 = v2837 * 2u;
									let v2840 = stack[v2839 * 4u + 103u];
									let v2841 = bitcast<f32>(v2840);
									let v2842 = stack[v2839 * 4u + 104u];
									let v2843 = bitcast<f32>(v2842);
									let v2844 = stack[v2839 * 4u + 105u];
									let v2845 = bitcast<f32>(v2844);
									let v2846 = stack[v2839 * 4u + 108u];
									let v2847 = (v2846 == 4294967295u);
									let v2848 = (!v2847);
									var v2849 = v2802;
									var v2850 = v2803;
									var v2851 = v2804;
									if (!select(v2847, true, v2668)) {
										let v2852 = v2824 + (v2846 & 4095u) * 27u;
										let v2853 = colliders_[v2852 + 22u];
										let v2854 = colliders_[v2852 + 23u];
										let v2855 = bitcast<f32>(v2854.y);
										let v2856 = bitcast<f32>(v2854.z);
										let v2857 = bitcast<f32>(v2854.w);
										let v2858 = colliders_[v2852 + 21u];
										let v2859 = (v54 - bitcast<f32>(v2858.w));
										let v2860 = (v55 - bitcast<f32>(v2853.x));
										let v2861 = (v56 - bitcast<f32>(v2853.y));
										let v2862 = (bitcast<f32>(v2853.z) + ((v2856 * v2861) - (v2857 * v2860)));
										let v2863 = (bitcast<f32>(v2853.w) + ((v2857 * v2859) - (v2855 * v2861)));
										let v2864 = (bitcast<f32>(v2854.x) + ((v2855 * v2860) - (v2856 * v2859)));
										let v2865 = colliders_[v2852 + 2u];
										var v2866 = 0f;
										var v2867 = 0f;
										var v2868 = 0f;
										if (!(bitcast<f32>(v2865.z) == 0f)) {
											let v2869 = stack[v2839 * 4u + 109u];
											let v2870 = colliders_[v2852 + 19u];
											let v2871 = bitcast<f32>(v2870.z);
											let v2872 = bitcast<f32>(v2870.w);
											let v2873 = colliders_[v2852 + 20u];
											let v2874 = bitcast<f32>(v2873.x);
											let v2875 = (((v2859 * v2871) + (v2860 * v2872)) + (v2861 * v2874));
											let v2876 = bitcast<f32>(v2873.y);
											let v2877 = bitcast<f32>(v2873.z);
											let v2878 = bitcast<f32>(v2873.w);
											let v2879 = (((v2859 * v2876) + (v2860 * v2877)) + (v2861 * v2878));
											let v2880 = colliders_[v2852 + 21u];
											let v2881 = bitcast<f32>(v2880.x);
											let v2882 = bitcast<f32>(v2880.y);
											let v2883 = bitcast<f32>(v2880.z);
											let v2884 = (((v2859 * v2881) + (v2860 * v2882)) + (v2861 * v2883));
											let v2885 = colliders_[v2852 + 2u];
											let v2886 = bitcast<f32>(v2885.w);
											let v2887 = colliders_[v2852];
											let v2888 = ((((v2869 << 12u) | v2846) >> 12u) * 3u);
											let v2889 = v2887.z + v2888;
											let v2890 = pool_[v2889];
											let v2891 = bitcast<f32>(v2890.x);
											let v2892 = bitcast<f32>(v2890.y);
											let v2893 = bitcast<f32>(v2890.z);
											let v2894 = pool_[v2889 + 1u];
											let v2895 = bitcast<f32>(v2894.x);
											let v2896 = bitcast<f32>(v2894.y);
											let v2897 = bitcast<f32>(v2894.z);
											let v2898 = pool_[v2889 + 2u];
											let v2899 = bitcast<f32>(v2898.x);
											let v2900 = bitcast<f32>(v2898.y);
											let v2901 = bitcast<f32>(v2898.z);
											var v2902 = v2891;
											var v2903 = v2892;
											var v2904 = v2893;
											var v2905 = v2895;
											var v2906 = v2896;
											var v2907 = v2897;
											var v2908 = v2899;
											var v2909 = v2900;
											var v2910 = v2901;
											if (!(v2886 == 0f)) {
												let v2911 = colliders_[v2852 + 2u];
												let v2912 = v2911.x + v2888;
												let v2913 = pool_[v2912];
												let v2914 = pool_[v2912 + 1u];
												let v2915 = pool_[v2912 + 2u];
												v2902 = (v2891 - (v2886 * bitcast<f32>(v2913.x)));
												v2903 = (v2892 - (v2886 * bitcast<f32>(v2913.y)));
												v2904 = (v2893 - (v2886 * bitcast<f32>(v2913.z)));
												v2905 = (v2895 - (v2886 * bitcast<f32>(v2914.x)));
												v2906 = (v2896 - (v2886 * bitcast<f32>(v2914.y)));
												v2907 = (v2897 - (v2886 * bitcast<f32>(v2914.z)));
												v2908 = (v2899 - (v2886 * bitcast<f32>(v2915.x)));
												v2909 = (v2900 - (v2886 * bitcast<f32>(v2915.y)));
												v2910 = (v2901 - (v2886 * bitcast<f32>(v2915.z)));
											}
											let v2916 = colliders_[v2852 + 7u];
											let v2917 = colliders_[v2852 + 8u];
											let v2918 = colliders_[v2852 + 9u];
											let v2919 = (((v2875 * bitcast<f32>(v2916.y)) + (v2879 * bitcast<f32>(v2917.x))) + (v2884 * bitcast<f32>(v2917.w)));
											let v2920 = (((v2875 * bitcast<f32>(v2916.z)) + (v2879 * bitcast<f32>(v2917.y))) + (v2884 * bitcast<f32>(v2918.x)));
											let v2921 = (((v2875 * bitcast<f32>(v2916.w)) + (v2879 * bitcast<f32>(v2917.z))) + (v2884 * bitcast<f32>(v2918.y)));
											let v2922 = (v2905 - v2902);
											let v2923 = (v2906 - v2903);
											let v2924 = (v2907 - v2904);
											let v2925 = (v2908 - v2902);
											let v2926 = (v2909 - v2903);
											let v2927 = (v2910 - v2904);
											let v2928 = ((v2923 * v2927) - (v2924 * v2926));
											let v2929 = ((v2924 * v2925) - (v2922 * v2927));
											let v2930 = ((v2922 * v2926) - (v2923 * v2925));
											let v2931 = (v2902 - v2919);
											let v2932 = (v2903 - v2920);
											let v2933 = (v2904 - v2921);
											let v2934 = (v2905 - v2919);
											let v2935 = (v2906 - v2920);
											let v2936 = (v2907 - v2921);
											let v2937 = (v2908 - v2919);
											let v2938 = (v2909 - v2920);
											let v2939 = (v2910 - v2921);
											let v2940 = max(((v2930 * ((v2934 * v2938) - (v2937 * v2935))) + ((v2928 * ((v2935 * v2939) - (v2938 * v2936))) + (v2929 * ((v2937 * v2936) - (v2934 * v2939))))), 1e-30f);
											let v2941 = max(((v2930 * ((v2937 * v2932) - (v2931 * v2938))) + ((v2928 * ((v2938 * v2933) - (v2932 * v2939))) + (v2929 * ((v2931 * v2939) - (v2937 * v2933))))), 1e-30f);
											let v2942 = max(((v2930 * ((v2931 * v2935) - (v2934 * v2932))) + ((v2928 * ((v2932 * v2936) - (v2935 * v2933))) + (v2929 * ((v2934 * v2933) - (v2931 * v2936))))), 1e-30f);
											let v2943 = (1f / (v2942 + (v2940 + v2941)));
											let v2944 = (v2940 * v2943);
											let v2945 = (v2941 * v2943);
											let v2946 = (v2942 * v2943);
											let v2947 = colliders_[v2852 + 2u];
											let v2948 = v2947.x + v2888;
											let v2949 = pool_[v2948];
											let v2950 = pool_[v2948 + 1u];
											let v2951 = pool_[v2948 + 2u];
											let v2952 = ((bitcast<f32>(v2951.x) * v2946) + ((bitcast<f32>(v2949.x) * v2944) + (bitcast<f32>(v2950.x) * v2945)));
											let v2953 = ((bitcast<f32>(v2951.y) * v2946) + ((bitcast<f32>(v2949.y) * v2944) + (bitcast<f32>(v2950.y) * v2945)));
											let v2954 = ((bitcast<f32>(v2951.z) * v2946) + ((bitcast<f32>(v2949.z) * v2944) + (bitcast<f32>(v2950.z) * v2945)));
											let v2955 = colliders_[v2852 + 5u];
											let v2956 = colliders_[v2852 + 6u];
											let v2957 = (((bitcast<f32>(v2955.x) * v2952) + (bitcast<f32>(v2955.w) * v2953)) + (v2954 * bitcast<f32>(v2956.z)));
											let v2958 = (((bitcast<f32>(v2955.y) * v2952) + (bitcast<f32>(v2956.x) * v2953)) + (v2954 * bitcast<f32>(v2956.w)));
											let v2959 = (((bitcast<f32>(v2955.z) * v2952) + (bitcast<f32>(v2956.y) * v2953)) + (v2954 * bitcast<f32>(v2916.x)));
											v2866 = (((v2874 * v2957) + (v2878 * v2958)) + (v2883 * v2959));
											v2867 = (((v2872 * v2957) + (v2877 * v2958)) + (v2882 * v2959));
											v2868 = (((v2871 * v2957) + (v2876 * v2958)) + (v2881 * v2959));
										}
										v2849 = (v2864 + v2866);
										v2850 = (v2863 + v2867);
										v2851 = (v2862 + v2868);
									}
									let v2960 = (v2851 - v2805);
									let v2961 = (v2850 - v2806);
									let v2962 = (v2849 - v2807);
									let v2963 = ((((v2841 - v2826) * v2960) + ((v2843 - v2828) * v2961)) + ((v2845 - v2830) * v2962));
									var v2964 = 4e+01f;
									if v2848 {
										let v2965 = v2824 + v2846 * 27u;
										let v2966 = colliders_[v2965 + 24u];
										var v2967 = 4e+01f;
										if (!select(v2832, true, (v2966.w == 4294967295u))) {
											let v2968 = colliders_[v2833 + 24u];
											v2967 = select(3f, 4e+01f, (v2968.w == 4294967295u));
										}
										v2964 = v2967;
									}
									let v2969 = max(max(((v2963 * 0.5f) * 2e+02f), (sqrt((((v2960 * v2960) + (v2961 * v2961)) + (v2962 * v2962))) * v2964)), v2838);
									let v2970 = (v2837 + 1u);
									if (v2970 == v2618) {
										v2836 = v2969;
										break;
									}
									else {
										v2834 = v2970;
										v2835 = v2969;
										continue;
									}
								}
								let v2971 = ((v50 * 0.6f) * sqrt((abs(v58) / v2667)));
								var v2972 = v2469;
								var v2973 = v2468;
								var v2974 = v2467;
								if (!(v2836 >= v2971)) {
									let v2975 = (((1f - (v2836 / v2971)) * 0.5f) / f32(v2618));
									let v2976 = (v2667 * v2975);
									let v2977 = wide_from_float(min(max((v2976 * 16777216f), (-1e+15f)), 1e+15f));
									let v2978 = (v2977.x ^ 4294967295u);
									let v2979 = vec2u(v2977.y >> 0u, 0u).x;
									let v2980 = signature_[15u].x;
									let v2981 = signature_[14u].x;
									var v2982 = 0u;
									var v2983 = v2469;
									var v2984 = v2468;
									var v2985 = v2467;
									var v2986 = f32();
									var v2987 = f32();
									var v2988 = f32();
									loop {
										let v2989 = v2982;
										let v2990 = v2983;
										let v2991 = v2984;
										let v2992 = v2985;
										let v2993 = v2989 * 2u;
										let v2994 = stack[v2993 * 4u + 108u];
										let v2995 = (v2994 == 4294967295u);
										let v2996 = (!v2995);
										var v2997 = v2802;
										var v2998 = v2803;
										var v2999 = v2804;
										if (!select(v2995, true, v2668)) {
											let v3000 = v2824 + (v2994 & 4095u) * 27u;
											let v3001 = colliders_[v3000 + 22u];
											let v3002 = colliders_[v3000 + 23u];
											let v3003 = bitcast<f32>(v3002.y);
											let v3004 = bitcast<f32>(v3002.z);
											let v3005 = bitcast<f32>(v3002.w);
											let v3006 = colliders_[v3000 + 21u];
											let v3007 = (v54 - bitcast<f32>(v3006.w));
											let v3008 = (v55 - bitcast<f32>(v3001.x));
											let v3009 = (v56 - bitcast<f32>(v3001.y));
											let v3010 = (bitcast<f32>(v3001.z) + ((v3004 * v3009) - (v3005 * v3008)));
											let v3011 = (bitcast<f32>(v3001.w) + ((v3005 * v3007) - (v3003 * v3009)));
											let v3012 = (bitcast<f32>(v3002.x) + ((v3003 * v3008) - (v3004 * v3007)));
											let v3013 = colliders_[v3000 + 2u];
											var v3014 = 0f;
											var v3015 = 0f;
											var v3016 = 0f;
											if (!(bitcast<f32>(v3013.z) == 0f)) {
												let v3017 = stack[v2993 * 4u + 109u];
												let v3018 = colliders_[v3000 + 19u];
												let v3019 = bitcast<f32>(v3018.z);
												let v3020 = bitcast<f32>(v3018.w);
												let v3021 = colliders_[v3000 + 20u];
												let v3022 = bitcast<f32>(v3021.x);
												let v3023 = (((v3007 * v3019) + (v3008 * v3020)) + (v3009 * v3022));
												let v3024 = bitcast<f32>(v3021.y);
												let v3025 = bitcast<f32>(v3021.z);
												let v3026 = bitcast<f32>(v3021.w);
												let v3027 = (((v3007 * v3024) + (v3008 * v3025)) + (v3009 * v3026));
												let v3028 = colliders_[v3000 + 21u];
												let v3029 = bitcast<f32>(v3028.x);
												let v3030 = bitcast<f32>(v3028.y);
												let v3031 = bitcast<f32>(v3028.z);
												let v3032 = (((v3007 * v3029) + (v3008 * v3030)) + (v3009 * v3031));
												let v3033 = colliders_[v3000 + 2u];
												let v3034 = bitcast<f32>(v3033.w);
												let v3035 = colliders_[v3000];
												let v3036 = ((((v3017 << 12u) | v2994) >> 12u) * 3u);
												let v3037 = v3035.z + v3036;
												let v3038 = pool_[v3037];
												let v3039 = bitcast<f32>(v3038.x);
												let v3040 = bitcast<f32>(v3038.y);
												let v3041 = bitcast<f32>(v3038.z);
												let v3042 = pool_[v3037 + 1u];
												let v3043 = bitcast<f32>(v3042.x);
												let v3044 = bitcast<f32>(v3042.y);
												let v3045 = bitcast<f32>(v3042.z);
												let v3046 = pool_[v3037 + 2u];
												let v3047 = bitcast<f32>(v3046.x);
												let v3048 = bitcast<f32>(v3046.y);
												let v3049 = bitcast<f32>(v3046.z);
												var v3050 = v3039;
												var v3051 = v3040;
												var v3052 = v3041;
												var v3053 = v3043;
												var v3054 = v3044;
												var v3055 = v3045;
												var v3056 = v3047;
												var v3057 = v3048;
												var v3058 = v3049;
												if (!(v3034 == 0f)) {
													let v3059 = colliders_[v3000 + 2u];
													let v3060 = v3059.x + v3036;
													let v3061 = pool_[v3060];
													let v3062 = pool_[v3060 + 1u];
													let v3063 = pool_[v3060 + 2u];
													v3050 = (v3039 - (v3034 * bitcast<f32>(v3061.x)));
													v3051 = (v3040 - (v3034 * bitcast<f32>(v3061.y)));
													v3052 = (v3041 - (v3034 * bitcast<f32>(v3061.z)));
													v3053 = (v3043 - (v3034 * bitcast<f32>(v3062.x)));
													v3054 = (v3044 - (v3034 * bitcast<f32>(v3062.y)));
													v3055 = (v3045 - (v3034 * bitcast<f32>(v3062.z)));
													v3056 = (v3047 - (v3034 * bitcast<f32>(v3063.x)));
													v3057 = (v3048 - (v3034 * bitcast<f32>(v3063.y)));
													v3058 = (v3049 - (v3034 * bitcast<f32>(v3063.z)));
												}
												let v3064 = colliders_[v3000 + 7u];
												let v3065 = colliders_[v3000 + 8u];
												let v3066 = colliders_[v3000 + 9u];
												let v3067 = (((v3023 * bitcast<f32>(v3064.y)) + (v3027 * bitcast<f32>(v3065.x))) + (v3032 * bitcast<f32>(v3065.w)));
												let v3068 = (((v3023 * bitcast<f32>(v3064.z)) + (v3027 * bitcast<f32>(v3065.y))) + (v3032 * bitcast<f32>(v3066.x)));
												let v3069 = (((v3023 * bitcast<f32>(v3064.w)) + (v3027 * bitcast<f32>(v3065.z))) + (v3032 * bitcast<f32>(v3066.y)));
												let v3070 = (v3053 - v3050);
												let v3071 = (v3054 - v3051);
												let v3072 = (v3055 - v3052);
												let v3073 = (v3056 - v3050);
												let v3074 = (v3057 - v3051);
												let v3075 = (v3058 - v3052);
												let v3076 = ((v3071 * v3075) - (v3072 * v3074));
												let v3077 = ((v3072 * v3073) - (v3070 * v3075));
												let v3078 = ((v3070 * v3074) - (v3071 * v3073));
												let v3079 = (v3050 - v3067);
												let v3080 = (v3051 - v3068);
												let v3081 = (v3052 - v3069);
												let v3082 = (v3053 - v3067);
												let v3083 = (v3054 - v3068);
												let v3084 = (v3055 - v3069);
												let v3085 = (v3056 - v3067);
												let v3086 = (v3057 - v3068);
												let v3087 = (v3058 - v3069);
												let v3088 = max(((v3078 * ((v3082 * v3086) - (v3085 * v3083))) + ((v3076 * ((v3083 * v3087) - (v3086 * v3084))) + (v3077 * ((v3085 * v3084) - (v3082 * v3087))))), 1e-30f);
												let v3089 = max(((v3078 * ((v3085 * v3080) - (v3079 * v3086))) + ((v3076 * ((v3086 * v3081) - (v3080 * v3087))) + (v3077 * ((v3079 * v3087) - (v3085 * v3081))))), 1e-30f);
												let v3090 = max(((v3078 * ((v3079 * v3083) - (v3082 * v3080))) + ((v3076 * ((v3080 * v3084) - (v3083 * v3081))) + (v3077 * ((v3082 * v3081) - (v3079 * v3084))))), 1e-30f);
												let v3091 = (1f / (v3090 + (v3088 + v3089)));
												let v3092 = (v3088 * v3091);
												let v3093 = (v3089 * v3091);
												let v3094 = (v3090 * v3091);
												let v3095 = colliders_[v3000 + 2u];
												let v3096 = v3095.x + v3036;
												let v3097 = pool_[v3096];
												let v3098 = pool_[v3096 + 1u];
												let v3099 = pool_[v3096 + 2u];
												let v3100 = ((bitcast<f32>(v3099.x) * v3094) + ((bitcast<f32>(v3097.x) * v3092) + (bitcast<f32>(v3098.x) * v3093)));
												let v3101 = ((bitcast<f32>(v3099.y) * v3094) + ((bitcast<f32>(v3097.y) * v3092) + (bitcast<f32>(v3098.y) * v3093)));
												let v3102 = ((bitcast<f32>(v3099.z) * v3094) + ((bitcast<f32>(v3097.z) * v3092) + (bitcast<f32>(v3098.z) * v3093)));
												let v3103 = colliders_[v3000 + 5u];
												let v3104 = colliders_[v3000 + 6u];
												let v3105 = (((bitcast<f32>(v3103.x) * v3100) + (bitcast<f32>(v3103.w) * v3101)) + (v3102 * bitcast<f32>(v3104.z)));
												let v3106 = (((bitcast<f32>(v3103.y) * v3100) + (bitcast<f32>(v3104.x) * v3101)) + (v3102 * bitcast<f32>(v3104.w)));
												let v3107 = (((bitcast<f32>(v3103.z) * v3100) + (bitcast<f32>(v3104.y) * v3101)) + (v3102 * bitcast<f32>(v3064.x)));
												v3014 = (((v3022 * v3105) + (v3026 * v3106)) + (v3031 * v3107));
												v3015 = (((v3020 * v3105) + (v3025 * v3106)) + (v3030 * v3107));
												v3016 = (((v3019 * v3105) + (v3024 * v3106)) + (v3029 * v3107));
											}
											v2997 = (v3012 + v3014);
											v2998 = (v3011 + v3015);
											v2999 = (v3010 + v3016);
										}
										let v3108 = (v2975 * (v2999 - v2467));
										let v3109 = (v2975 * (v2998 - v2468));
										let v3110 = (v2975 * (v2997 - v2469));
										let v3111 = (v2992 + v3108);
										let v3112 = (v2991 + v3109);
										let v3113 = (v2990 + v3110);
										let v3114 = (v2667 * v3108);
										let v3115 = (v2667 * v3109);
										let v3116 = (v2667 * v3110);
										if v2996 {
											let v3117 = v2824 + v2994 * 27u;
											let v3118 = colliders_[v3117 + 24u];
											let v3119 = bitcast<f32>(v3118.z);
											if (!(v3119 == 0f)) {
												if (!((((v3114 * v3114) + (v3115 * v3115)) + (v3116 * v3116)) == 0f)) {
													let v3120 = colliders_[v3117 + 21u];
													let v3121 = colliders_[v3117 + 22u];
													let v3122 = (v54 - bitcast<f32>(v3120.w));
													let v3123 = (v55 - bitcast<f32>(v3121.x));
													let v3124 = (v56 - bitcast<f32>(v3121.y));
													let v3125 = (1f / v3119);
													let v3126 = (v3125 * ((v3115 * v3124) - (v3116 * v3123)));
													let v3127 = (v3125 * ((v3116 * v3122) - (v3114 * v3124)));
													let v3128 = (v3125 * ((v3114 * v3123) - (v3115 * v3122)));
													let v3129 = v2980 * 2u + v2994 * 31u;
													let v3130 = wide_from_float(min(max((v3114 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3131 = u32(atomicAdd(&impulse_sums_[v3129 * 2u], i32(v3130.x)));
													let v3132 = (u32((v3131 > (v3130.x ^ 4294967295u))) + vec2u(v3130.y >> 0u, 0u).x);
													if (v3132 != 0u) {
														atomicAdd(&impulse_sums_[v3129 * 2u + 1u], i32(v3132));
													}
													let v3133 = wide_from_float(min(max((v3115 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3134 = u32(atomicAdd(&impulse_sums_[v3129 * 2u + 2u], i32(v3133.x)));
													let v3135 = (u32((v3134 > (v3133.x ^ 4294967295u))) + vec2u(v3133.y >> 0u, 0u).x);
													if (v3135 != 0u) {
														atomicAdd(&impulse_sums_[v3129 * 2u + 3u], i32(v3135));
													}
													let v3136 = wide_from_float(min(max((v3116 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3137 = u32(atomicAdd(&impulse_sums_[v3129 * 2u + 4u], i32(v3136.x)));
													let v3138 = (u32((v3137 > (v3136.x ^ 4294967295u))) + vec2u(v3136.y >> 0u, 0u).x);
													if (v3138 != 0u) {
														atomicAdd(&impulse_sums_[v3129 * 2u + 5u], i32(v3138));
													}
													let v3139 = wide_from_float(min(max((v3126 * 16777216f), (-1e+15f)), 1e+15f));
													let v3140 = u32(atomicAdd(&impulse_sums_[v3129 * 2u + 6u], i32(v3139.x)));
													let v3141 = (u32((v3140 > (v3139.x ^ 4294967295u))) + vec2u(v3139.y >> 0u, 0u).x);
													if (v3141 != 0u) {
														atomicAdd(&impulse_sums_[v3129 * 2u + 7u], i32(v3141));
													}
													let v3142 = wide_from_float(min(max((v3127 * 16777216f), (-1e+15f)), 1e+15f));
													let v3143 = u32(atomicAdd(&impulse_sums_[v3129 * 2u + 8u], i32(v3142.x)));
													let v3144 = (u32((v3143 > (v3142.x ^ 4294967295u))) + vec2u(v3142.y >> 0u, 0u).x);
													if (v3144 != 0u) {
														atomicAdd(&impulse_sums_[v3129 * 2u + 9u], i32(v3144));
													}
													let v3145 = wide_from_float(min(max((v3128 * 16777216f), (-1e+15f)), 1e+15f));
													let v3146 = u32(atomicAdd(&impulse_sums_[v3129 * 2u + 10u], i32(v3145.x)));
													let v3147 = (u32((v3146 > (v3145.x ^ 4294967295u))) + vec2u(v3145.y >> 0u, 0u).x);
													if (v3147 != 0u) {
														atomicAdd(&impulse_sums_[v3129 * 2u + 11u], i32(v3147));
													}
												}
											}
											let v3148 = colliders_[v3117 + 24u];
											if (v3148.w != 4294967295u) {
												let v3149 = v2981 * 2u + v3148.w * 77u;
												let v3150 = bodies_[v3149 + 4u];
												let v3151 = bodies_[v3149 + 5u];
												let v3152 = (v54 - bitcast<f32>(v3150.y));
												let v3153 = (v55 - bitcast<f32>(v3151.x));
												let v3154 = (v56 - bitcast<f32>(v3151.y));
												let v3155 = bodies_[v3149 + 66u];
												let v3156 = (v3153 * 0f);
												let v3157 = (v3154 * 0f);
												let v3158 = (v3156 - v3157);
												let v3159 = (v3152 * 0f);
												let v3160 = (v3154 - v3159);
												let v3161 = (v3159 - v3153);
												let v3162 = bitcast<f32>(v3155.y);
												let v3163 = bodies_[v3149 + 67u];
												let v3164 = bitcast<f32>(v3163.x);
												let v3165 = bitcast<f32>(v3163.y);
												let v3166 = bodies_[v3149 + 68u];
												let v3167 = bitcast<f32>(v3166.x);
												let v3168 = bitcast<f32>(v3166.y);
												let v3169 = bodies_[v3149 + 69u];
												let v3170 = bitcast<f32>(v3169.x);
												let v3171 = bitcast<f32>(v3169.y);
												let v3172 = bodies_[v3149 + 70u];
												let v3173 = bitcast<f32>(v3172.x);
												let v3174 = bitcast<f32>(v3172.y);
												let v3175 = (((v3158 * (((v3162 * v3158) + (v3160 * v3167)) + (v3161 * v3171))) + (v3160 * (((v3164 * v3158) + (v3160 * v3168)) + (v3161 * v3173)))) + (v3161 * (((v3158 * v3165) + (v3160 * v3170)) + (v3161 * v3174))));
												let v3176 = (v3156 - v3154);
												let v3177 = (v3157 - v3159);
												let v3178 = (v3152 - v3156);
												let v3179 = (((v3176 * (((v3162 * v3176) + (v3177 * v3167)) + (v3178 * v3171))) + (v3177 * (((v3176 * v3164) + (v3177 * v3168)) + (v3178 * v3173)))) + (v3178 * (((v3176 * v3165) + (v3177 * v3170)) + (v3178 * v3174))));
												let v3180 = (v3153 - v3157);
												let v3181 = (v3157 - v3152);
												let v3182 = (v3159 - v3156);
												let v3183 = (((v3180 * (((v3162 * v3180) + (v3181 * v3167)) + (v3182 * v3171))) + (v3181 * (((v3164 * v3180) + (v3181 * v3168)) + (v3182 * v3173)))) + (v3182 * (((v3180 * v3165) + (v3181 * v3170)) + (v3182 * v3174))));
												let v3184 = v2980 * 2u + v2994 * 31u;
												let v3185 = wide_from_float(min(max(((v2976 * (bitcast<f32>(v3155.x) + ((v3183 + (v3175 + v3179)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v3186 = u32(atomicAdd(&impulse_sums_[v3184 * 2u + 12u], i32(v3185.x)));
												let v3187 = (u32((v3186 > (v3185.x ^ 4294967295u))) + vec2u(v3185.y >> 0u, 0u).x);
												if (v3187 != 0u) {
													atomicAdd(&impulse_sums_[v3184 * 2u + 13u], i32(v3187));
												}
												let v3188 = u32(atomicAdd(&impulse_sums_[v3184 * 2u + 14u], i32(v2977.x)));
												let v3189 = (u32((v3188 > v2978)) + v2979);
												if (v3189 != 0u) {
													atomicAdd(&impulse_sums_[v3184 * 2u + 15u], i32(v3189));
												}
											}
										}
										let v3190 = (v2989 + 1u);
										let v3191 = stack[102u];
										if (v3190 >= v3191) {
											v2986 = v3111;
											v2987 = v3112;
											v2988 = v3113;
											break;
										}
										else {
											v2982 = v3190;
											v2983 = v3113;
											v2984 = v3112;
											v2985 = v3111;
											continue;
										}
									}
									v2972 = v2988;
									v2973 = v2987;
									v2974 = v2986;
								}
								v2664 = v2972;
								v2665 = v2973;
								v2666 = v2974;
							}
							v2619 = v2664;
							v2620 = v2665;
							v2621 = v2666;
						}
						v2458 = v2619;
						v2459 = v2620;
						v2460 = v2621;
					}
					var v3192 = v2460;
					var v3193 = v2459;
					var v3194 = v2458;
					if v74 {
						let v3195 = stack[102u];
						var v3196 = v2458;
						var v3197 = v2459;
						var v3198 = v2460;
						if ((bitcast<f32>(materials_[v66 + 1u].y) > 5e-06f) & (v3195 != 0u)) {
							let v3199 = (signature_[13u].z == 0u);
							let v3200 = signature_[13u].x;
							let v3201 = (v379 + bitcast<f32>(signature_[1u].y));
							let v3202 = bitcast<f32>(signature_[6u].z);
							let v3203 = bitcast<f32>(signature_[6u].w);
							let v3204 = bitcast<f32>(signature_[7u].x);
							let v3205 = bitcast<f32>(signature_[5u].w);
							let v3206 = bitcast<f32>(signature_[6u].x);
							let v3207 = bitcast<f32>(signature_[6u].y);
							let v3208 = (v54 - (bitcast<f32>(signature_[5u].x) - (v3201 * v3205)));
							let v3209 = (v55 - (bitcast<f32>(signature_[5u].y) - (v3201 * v3206)));
							let v3210 = (v56 - (bitcast<f32>(signature_[5u].z) - (v3201 * v3207)));
							let v3211 = (v3205 + ((v3203 * v3210) - (v3204 * v3209)));
							let v3212 = (v3206 + ((v3204 * v3208) - (v3202 * v3210)));
							let v3213 = (v3207 + ((v3202 * v3209) - (v3203 * v3208)));
							let v3214 = (v46 * v47);
							let v3215 = signature_[15u].x;
							let v3216 = signature_[14u].x;
							var v3217 = 0u;
							var v3218 = v2458;
							var v3219 = v2459;
							var v3220 = v2460;
							var v3221 = f32();
							var v3222 = f32();
							var v3223 = f32();
							loop {
								let v3224 = v3217;
								let v3225 = v3218;
								let v3226 = v3219;
								let v3227 = v3220;
								let v3228 = v3224 * 2u;
								let v3229 = stack[v3228 * 4u + 103u];
								let v3230 = bitcast<f32>(v3229);
								let v3231 = stack[v3228 * 4u + 104u];
								let v3232 = bitcast<f32>(v3231);
								let v3233 = stack[v3228 * 4u + 105u];
								let v3234 = bitcast<f32>(v3233);
								let v3235 = stack[v3228 * 4u + 106u];
								let v3236 = bitcast<f32>(v3235);
								let v3237 = stack[v3228 * 4u + 107u];
								let v3238 = bitcast<f32>(v3237);
								let v3239 = stack[v3228 * 4u + 108u];
								let v3240 = (v3239 == 4294967295u);
								let v3241 = (!v3240);
								var v3242 = v3213;
								var v3243 = v3212;
								var v3244 = v3211;
								if (!select(v3240, true, v3199)) {
									let v3245 = v3200 + (v3239 & 4095u) * 27u;
									let v3246 = colliders_[v3245 + 22u];
									let v3247 = colliders_[v3245 + 23u];
									let v3248 = bitcast<f32>(v3247.y);
									let v3249 = bitcast<f32>(v3247.z);
									let v3250 = bitcast<f32>(v3247.w);
									let v3251 = colliders_[v3245 + 21u];
									let v3252 = (v54 - bitcast<f32>(v3251.w));
									let v3253 = (v55 - bitcast<f32>(v3246.x));
									let v3254 = (v56 - bitcast<f32>(v3246.y));
									let v3255 = (bitcast<f32>(v3246.z) + ((v3249 * v3254) - (v3250 * v3253)));
									let v3256 = (bitcast<f32>(v3246.w) + ((v3250 * v3252) - (v3248 * v3254)));
									let v3257 = (bitcast<f32>(v3247.x) + ((v3248 * v3253) - (v3249 * v3252)));
									let v3258 = colliders_[v3245 + 2u];
									var v3259 = 0f;
									var v3260 = 0f;
									var v3261 = 0f;
									if (!(bitcast<f32>(v3258.z) == 0f)) {
										let v3262 = stack[v3228 * 4u + 109u];
										let v3263 = colliders_[v3245 + 19u];
										let v3264 = bitcast<f32>(v3263.z);
										let v3265 = bitcast<f32>(v3263.w);
										let v3266 = colliders_[v3245 + 20u];
										let v3267 = bitcast<f32>(v3266.x);
										let v3268 = (((v3252 * v3264) + (v3253 * v3265)) + (v3254 * v3267));
										let v3269 = bitcast<f32>(v3266.y);
										let v3270 = bitcast<f32>(v3266.z);
										let v3271 = bitcast<f32>(v3266.w);
										let v3272 = (((v3252 * v3269) + (v3253 * v3270)) + (v3254 * v3271));
										let v3273 = colliders_[v3245 + 21u];
										let v3274 = bitcast<f32>(v3273.x);
										let v3275 = bitcast<f32>(v3273.y);
										let v3276 = bitcast<f32>(v3273.z);
										let v3277 = (((v3252 * v3274) + (v3253 * v3275)) + (v3254 * v3276));
										let v3278 = colliders_[v3245 + 2u];
										let v3279 = bitcast<f32>(v3278.w);
										let v3280 = colliders_[v3245];
										let v3281 = ((((v3262 << 12u) | v3239) >> 12u) * 3u);
										let v3282 = v3280.z + v3281;
										let v3283 = pool_[v3282];
										let v3284 = bitcast<f32>(v3283.x);
										let v3285 = bitcast<f32>(v3283.y);
										let v3286 = bitcast<f32>(v3283.z);
										let v3287 = pool_[v3282 + 1u];
										let v3288 = bitcast<f32>(v3287.x);
										let v3289 = bitcast<f32>(v3287.y);
										let v3290 = bitcast<f32>(v3287.z);
										let v3291 = pool_[v3282 + 2u];
										let v3292 = bitcast<f32>(v3291.x);
										let v3293 = bitcast<f32>(v3291.y);
										let v3294 = bitcast<f32>(v3291.z);
										var v3295 = v3284;
										var v3296 = v3285;
										var v3297 = v3286;
										var v3298 = v3288;
										var v3299 = v3289;
										var v3300 = v3290;
										var v3301 = v3292;
										var v3302 = v3293;
										var v3303 = v3294;
										if (!(v3279 == 0f)) {
											let v3304 = colliders_[v3245 + 2u];
											let v3305 = v3304.x + v3281;
											let v3306 = pool_[v3305];
											let v3307 = pool_[v3305 + 1u];
											let v3308 = pool_[v3305 + 2u];
											v3295 = (v3284 - (v3279 * bitcast<f32>(v3306.x)));
											v3296 = (v3285 - (v3279 * bitcast<f32>(v3306.y)));
											v3297 = (v3286 - (v3279 * bitcast<f32>(v3306.z)));
											v3298 = (v3288 - (v3279 * bitcast<f32>(v3307.x)));
											v3299 = (v3289 - (v3279 * bitcast<f32>(v3307.y)));
											v3300 = (v3290 - (v3279 * bitcast<f32>(v3307.z)));
											v3301 = (v3292 - (v3279 * bitcast<f32>(v3308.x)));
											v3302 = (v3293 - (v3279 * bitcast<f32>(v3308.y)));
											v3303 = (v3294 - (v3279 * bitcast<f32>(v3308.z)));
										}
										let v3309 = colliders_[v3245 + 7u];
										let v3310 = colliders_[v3245 + 8u];
										let v3311 = colliders_[v3245 + 9u];
										let v3312 = (((v3268 * bitcast<f32>(v3309.y)) + (v3272 * bitcast<f32>(v3310.x))) + (v3277 * bitcast<f32>(v3310.w)));
										let v3313 = (((v3268 * bitcast<f32>(v3309.z)) + (v3272 * bitcast<f32>(v3310.y))) + (v3277 * bitcast<f32>(v3311.x)));
										let v3314 = (((v3268 * bitcast<f32>(v3309.w)) + (v3272 * bitcast<f32>(v3310.z))) + (v3277 * bitcast<f32>(v3311.y)));
										let v3315 = (v3298 - v3295);
										let v3316 = (v3299 - v3296);
										let v3317 = (v3300 - v3297);
										let v3318 = (v3301 - v3295);
										let v3319 = (v3302 - v3296);
										let v3320 = (v3303 - v3297);
										let v3321 = ((v3316 * v3320) - (v3317 * v3319));
										let v3322 = ((v3317 * v3318) - (v3315 * v3320));
										let v3323 = ((v3315 * v3319) - (v3316 * v3318));
										let v3324 = (v3295 - v3312);
										let v3325 = (v3296 - v3313);
										let v3326 = (v3297 - v3314);
										let v3327 = (v3298 - v3312);
										let v3328 = (v3299 - v3313);
										let v3329 = (v3300 - v3314);
										let v3330 = (v3301 - v3312);
										let v3331 = (v3302 - v3313);
										let v3332 = (v3303 - v3314);
										let v3333 = max(((v3323 * ((v3327 * v3331) - (v3330 * v3328))) + ((v3321 * ((v3328 * v3332) - (v3331 * v3329))) + (v3322 * ((v3330 * v3329) - (v3327 * v3332))))), 1e-30f);
										let v3334 = max(((v3323 * ((v3330 * v3325) - (v3324 * v3331))) + ((v3321 * ((v3331 * v3326) - (v3325 * v3332))) + (v3322 * ((v3324 * v3332) - (v3330 * v3326))))), 1e-30f);
										let v3335 = max(((v3323 * ((v3324 * v3328) - (v3327 * v3325))) + ((v3321 * ((v3325 * v3329) - (v3328 * v3326))) + (v3322 * ((v3327 * v3326) - (v3324 * v3329))))), 1e-30f);
										let v3336 = (1f / (v3335 + (v3333 + v3334)));
										let v3337 = (v3333 * v3336);
										let v3338 = (v3334 * v3336);
										let v3339 = (v3335 * v3336);
										let v3340 = colliders_[v3245 + 2u];
										let v3341 = v3340.x + v3281;
										let v3342 = pool_[v3341];
										let v3343 = pool_[v3341 + 1u];
										let v3344 = pool_[v3341 + 2u];
										let v3345 = ((bitcast<f32>(v3344.x) * v3339) + ((bitcast<f32>(v3342.x) * v3337) + (bitcast<f32>(v3343.x) * v3338)));
										let v3346 = ((bitcast<f32>(v3344.y) * v3339) + ((bitcast<f32>(v3342.y) * v3337) + (bitcast<f32>(v3343.y) * v3338)));
										let v3347 = ((bitcast<f32>(v3344.z) * v3339) + ((bitcast<f32>(v3342.z) * v3337) + (bitcast<f32>(v3343.z) * v3338)));
										let v3348 = colliders_[v3245 + 5u];
										let v3349 = colliders_[v3245 + 6u];
										let v3350 = (((bitcast<f32>(v3348.x) * v3345) + (bitcast<f32>(v3348.w) * v3346)) + (v3347 * bitcast<f32>(v3349.z)));
										let v3351 = (((bitcast<f32>(v3348.y) * v3345) + (bitcast<f32>(v3349.x) * v3346)) + (v3347 * bitcast<f32>(v3349.w)));
										let v3352 = (((bitcast<f32>(v3348.z) * v3345) + (bitcast<f32>(v3349.y) * v3346)) + (v3347 * bitcast<f32>(v3309.x)));
										v3259 = (((v3267 * v3350) + (v3271 * v3351)) + (v3276 * v3352));
										v3260 = (((v3265 * v3350) + (v3270 * v3351)) + (v3275 * v3352));
										v3261 = (((v3264 * v3350) + (v3269 * v3351)) + (v3274 * v3352));
									}
									v3242 = (v3257 + v3259);
									v3243 = (v3256 + v3260);
									v3244 = (v3255 + v3261);
								}
								let v3353 = (((v3230 * (v3227 - v3244)) + (v3232 * (v3226 - v3243))) + (v3234 * (v3225 - v3242)));
								var v3354 = v3227;
								var v3355 = v3226;
								var v3356 = v3225;
								if (!((materials_[v66 + 4u].x != 0u) | (v3353 <= 0f))) {
									var v3357 = v3240;
									if v3241 {
										let v3358 = v3200 + v3239 * 27u;
										let v3359 = colliders_[v3358 + 24u];
										v3357 = (!(bitcast<f32>(v3359.x) >= 0f));
									}
									var v3360 = v3225;
									var v3361 = v3226;
									var v3362 = v3227;
									if v3357 {
										let v3363 = ((v379 * (((v3238 * min(max(((1.6f - (v3236 / v47)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v66 + 1u].y))) / v3214);
										let v3364 = (v3363 / (v3363 + 1f));
										let v3365 = (bitcast<f32>(materials_[v66 + 1u].x) * (v3364 * (-v3353)));
										let v3366 = (v3230 * v3365);
										let v3367 = (v3232 * v3365);
										let v3368 = (v3234 * v3365);
										var v3369 = false;
										if v3241 {
											let v3370 = v3200 + v3239 * 27u;
											let v3371 = colliders_[v3370 + 24u];
											let v3372 = bitcast<f32>(v3371.z);
											if (!(v3372 == 0f)) {
												if (!(((v3368 * v3368) + ((v3366 * v3366) + (v3367 * v3367))) == 0f)) {
													let v3373 = colliders_[v3370 + 21u];
													let v3374 = colliders_[v3370 + 22u];
													let v3375 = (v54 - bitcast<f32>(v3373.w));
													let v3376 = (v55 - bitcast<f32>(v3374.x));
													let v3377 = (v56 - bitcast<f32>(v3374.y));
													let v3378 = (1f / v3372);
													let v3379 = (v3378 * ((v3367 * v3377) - (v3368 * v3376)));
													let v3380 = (v3378 * ((v3368 * v3375) - (v3366 * v3377)));
													let v3381 = (v3378 * ((v3366 * v3376) - (v3367 * v3375)));
													let v3382 = v3215 * 2u + v3239 * 31u;
													let v3383 = wide_from_float(min(max((v3366 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3384 = u32(atomicAdd(&impulse_sums_[v3382 * 2u], i32(v3383.x)));
													let v3385 = (u32((v3384 > (v3383.x ^ 4294967295u))) + vec2u(v3383.y >> 0u, 0u).x);
													if (v3385 != 0u) {
														atomicAdd(&impulse_sums_[v3382 * 2u + 1u], i32(v3385));
													}
													let v3386 = wide_from_float(min(max((v3367 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3387 = u32(atomicAdd(&impulse_sums_[v3382 * 2u + 2u], i32(v3386.x)));
													let v3388 = (u32((v3387 > (v3386.x ^ 4294967295u))) + vec2u(v3386.y >> 0u, 0u).x);
													if (v3388 != 0u) {
														atomicAdd(&impulse_sums_[v3382 * 2u + 3u], i32(v3388));
													}
													let v3389 = wide_from_float(min(max((v3368 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3390 = u32(atomicAdd(&impulse_sums_[v3382 * 2u + 4u], i32(v3389.x)));
													let v3391 = (u32((v3390 > (v3389.x ^ 4294967295u))) + vec2u(v3389.y >> 0u, 0u).x);
													if (v3391 != 0u) {
														atomicAdd(&impulse_sums_[v3382 * 2u + 5u], i32(v3391));
													}
													let v3392 = wide_from_float(min(max((v3379 * 16777216f), (-1e+15f)), 1e+15f));
													let v3393 = u32(atomicAdd(&impulse_sums_[v3382 * 2u + 6u], i32(v3392.x)));
													let v3394 = (u32((v3393 > (v3392.x ^ 4294967295u))) + vec2u(v3392.y >> 0u, 0u).x);
													if (v3394 != 0u) {
														atomicAdd(&impulse_sums_[v3382 * 2u + 7u], i32(v3394));
													}
													let v3395 = wide_from_float(min(max((v3380 * 16777216f), (-1e+15f)), 1e+15f));
													let v3396 = u32(atomicAdd(&impulse_sums_[v3382 * 2u + 8u], i32(v3395.x)));
													let v3397 = (u32((v3396 > (v3395.x ^ 4294967295u))) + vec2u(v3395.y >> 0u, 0u).x);
													if (v3397 != 0u) {
														atomicAdd(&impulse_sums_[v3382 * 2u + 9u], i32(v3397));
													}
													let v3398 = wide_from_float(min(max((v3381 * 16777216f), (-1e+15f)), 1e+15f));
													let v3399 = u32(atomicAdd(&impulse_sums_[v3382 * 2u + 10u], i32(v3398.x)));
													let v3400 = (u32((v3399 > (v3398.x ^ 4294967295u))) + vec2u(v3398.y >> 0u, 0u).x);
													if (v3400 != 0u) {
														atomicAdd(&impulse_sums_[v3382 * 2u + 11u], i32(v3400));
													}
												}
											}
											let v3401 = colliders_[v3370 + 24u];
											v3369 = (v3401.w != 4294967295u);
										}
										if ((v3364 > 0.01f) & v3369) {
											let v3402 = (v3364 * bitcast<f32>(materials_[v66 + 1u].x));
											let v3403 = v3200 + v3239 * 27u;
											let v3404 = colliders_[v3403 + 24u];
											if (v3404.w != 4294967295u) {
												let v3405 = v3216 * 2u + v3404.w * 77u;
												let v3406 = bodies_[v3405 + 4u];
												let v3407 = bodies_[v3405 + 5u];
												let v3408 = (v54 - bitcast<f32>(v3406.y));
												let v3409 = (v55 - bitcast<f32>(v3407.x));
												let v3410 = (v56 - bitcast<f32>(v3407.y));
												let v3411 = ((v3234 * v3409) - (v3232 * v3410));
												let v3412 = ((v3230 * v3410) - (v3234 * v3408));
												let v3413 = ((v3232 * v3408) - (v3230 * v3409));
												let v3414 = bodies_[v3405 + 66u];
												let v3415 = bodies_[v3405 + 67u];
												let v3416 = bodies_[v3405 + 68u];
												let v3417 = bodies_[v3405 + 69u];
												let v3418 = bodies_[v3405 + 70u];
												let v3419 = ((v3411 * (((bitcast<f32>(v3414.y) * v3411) + (v3412 * bitcast<f32>(v3416.x))) + (v3413 * bitcast<f32>(v3417.y)))) + (v3412 * (((bitcast<f32>(v3415.x) * v3411) + (v3412 * bitcast<f32>(v3416.y))) + (v3413 * bitcast<f32>(v3418.x)))));
												let v3420 = v3215 * 2u + v3239 * 31u;
												let v3421 = ((v3402 * (bitcast<f32>(v3414.x) + (v3419 + (v3413 * (((v3411 * bitcast<f32>(v3415.y)) + (v3412 * bitcast<f32>(v3417.x))) + (v3413 * bitcast<f32>(v3418.y))))))) * 16777216f);
												let v3422 = wide_from_float(min(max(v3421, (-1e+15f)), 1e+15f));
												let v3423 = u32(atomicAdd(&impulse_sums_[v3420 * 2u + 12u], i32(v3422.x)));
												let v3424 = (u32((v3423 > (v3422.x ^ 4294967295u))) + vec2u(v3422.y >> 0u, 0u).x);
												if (v3424 != 0u) {
													atomicAdd(&impulse_sums_[v3420 * 2u + 13u], i32(v3424));
												}
												let v3425 = wide_from_float(min(max((v3402 * 16777216f), (-1e+15f)), 1e+15f));
												let v3426 = u32(atomicAdd(&impulse_sums_[v3420 * 2u + 14u], i32(v3425.x)));
												let v3427 = (u32((v3426 > (v3425.x ^ 4294967295u))) + vec2u(v3425.y >> 0u, 0u).x);
												if (v3427 != 0u) {
													atomicAdd(&impulse_sums_[v3420 * 2u + 15u], i32(v3427));
												}
											}
										}
										let v3428 = (v3353 * v3364);
										v3360 = (v3225 - (v3234 * v3428));
										v3361 = (v3226 - (v3232 * v3428));
										v3362 = (v3227 - (v3230 * v3428));
									}
									v3354 = v3362;
									v3355 = v3361;
									v3356 = v3360;
								}
								let v3429 = (v3224 + 1u);
								let v3430 = stack[102u];
								if (v3429 >= v3430) {
									v3221 = v3354;
									v3222 = v3355;
									v3223 = v3356;
									break;
								}
								else {
									v3217 = v3429;
									v3218 = v3356;
									v3219 = v3355;
									v3220 = v3354;
									continue;
								}
							}
							v3196 = v3223;
							v3197 = v3222;
							v3198 = v3221;
						}
						v3192 = v3198;
						v3193 = v3197;
						v3194 = v3196;
					}
					v384 = v3194;
					v385 = v3193;
					v386 = v3192;
					v387 = false;
				}
				var v3431 = v384;
				var v3432 = v385;
				var v3433 = v386;
				if v387 {
					var v3434 = f32();
					var v3435 = f32();
					var v3436 = true;
					if (!(v295 > 0f)) {
						let v3437 = (v58 * 2f);
						let v3438 = ((v3437 * v290) - v293);
						let v3439 = ((v3437 * v289) - v292);
						let v3440 = ((v3437 * v288) - v291);
						let v3441 = (v50 * v50);
						let v3442 = (1f / v3441);
						let v3443 = (((v294 - (sqrt(((v3438 * v3438) + ((v3439 * v3439) + (v3440 * v3440)))) * 2f)) - ((v3442 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v294 - (v3442 * ((v47 * 12f) * sqrt((((v376 * v376) + (v377 * v377)) + (v378 * v378)))))), 0f) * 0.11f));
						v3434 = ((min(max((2f - (sqrt(((v290 * v290) + ((v289 * v289) + (v288 * v288)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3443, 0f));
						v3435 = v3441;
						v3436 = false;
					}
					var v3444 = v3435;
					var v3445 = v3434;
					if v3436 {
						v3444 = (v50 * v50);
						v3445 = (min((0.4f / (sqrt(((v290 * v290) + ((v289 * v289) + (v288 * v288)))) + 1e-06f)), 1f) * (-v295));
					}
					let v3446 = (v3445 * 2f);
					let v3447 = ((v3444 * v48) * v379);
					v3431 = (v64 + (v383 + (v3447 * ((v290 * v3446) - v293))));
					v3432 = (v63 + (v382 + (v3447 * ((v289 * v3446) - v292))));
					v3433 = (v62 + (v381 + (v3447 * ((v288 * v3446) - v291))));
				}
				var v3448 = v3431;
				var v3449 = v3432;
				var v3450 = v3433;
				if v74 {
					let v3451 = neighbor_count_[v38];
					var v3452 = v3433;
					var v3453 = v3432;
					var v3454 = v3431;
					if (v3451 == 4294967295u) {
						let v3455 = signature_[23u].x;
						let v3456 = v3455 + v34;
						let v3457 = point_[v3456];
						let v3458 = (v3457.w + 2654435769u);
						let v3459 = (((v3458 >> 16u) ^ v3458) * 2246822507u);
						let v3460 = (((v3459 >> 13u) ^ v3459) * 3266489909u);
						let v3461 = ((v3460 >> 16u) ^ v3460);
						let v3462 = ((v46 * 3e+01f) * 0.577f);
						let v3463 = (v3462 * ((f32((v3461 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3464 = (v3462 * ((f32(((v3461 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3465 = (v3462 * ((f32(((v3460 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3466 = min(max((1f - (((v3431 * v3465) + ((v3433 * v3463) + (v3432 * v3464))) / max(((v3465 * v3465) + ((v3463 * v3463) + (v3464 * v3464))), 1e-30f))), 0f), 1f);
						v3452 = (v3433 + (v3463 * v3466));
						v3453 = (v3432 + (v3464 * v3466));
						v3454 = (v3431 + (v3465 * v3466));
					}
					let v3467 = (v54 + (v379 * v3452));
					let v3468 = (v55 + (v379 * v3453));
					let v3469 = (v56 + (v379 * v3454));
					let v3470 = bitcast<f32>(signature_[1u].y);
					let v3471 = (v46 * 0.98f);
					var v3472 = v3469;
					var v3473 = v3468;
					var v3474 = v3467;
					var v3475 = v3454;
					var v3476 = v3453;
					var v3477 = v3452;
					if v301 {
						let v3478 = bitcast<f32>(signature_[6u].z);
						let v3479 = bitcast<f32>(signature_[6u].w);
						let v3480 = bitcast<f32>(signature_[7u].x);
						let v3481 = (((v3478 * v3478) + (v3479 * v3479)) + (v3480 * v3480));
						var v3482 = f32();
						var v3483 = f32();
						var v3484 = f32();
						var v3485 = f32();
						var v3486 = f32();
						var v3487 = f32();
						var v3488 = f32();
						var v3489 = f32();
						var v3490 = f32();
						var v3491 = true;
						if (!((abs(v3470) * v3481) < 1e-20f)) {
							let v3492 = sqrt(v3481);
							let v3493 = (v3492 * (-v3470));
							let v3494 = (1f / v3492);
							let v3495 = (v3478 * v3494);
							let v3496 = (v3479 * v3494);
							let v3497 = (v3480 * v3494);
							let v3498 = (abs(v3493) < 0.03f);
							var v3499 = f32();
							var v3500 = true;
							if (!v3498) {
								v3499 = sin(v3493);
								v3500 = false;
							}
							var v3501 = v3499;
							if v3500 {
								v3501 = (v3493 * (1f - ((v3493 * v3493) / 6f)));
							}
							let v3502 = select((1f - cos(v3493)), (v3493 * (v3501 * 0.5f)), v3498);
							let v3503 = bitcast<f32>(signature_[2u].w);
							let v3504 = bitcast<f32>(signature_[3u].x);
							let v3505 = bitcast<f32>(signature_[3u].y);
							let v3506 = ((v3496 * v3505) - (v3497 * v3504));
							let v3507 = ((v3497 * v3503) - (v3495 * v3505));
							let v3508 = ((v3495 * v3504) - (v3496 * v3503));
							let v3509 = bitcast<f32>(signature_[3u].z);
							let v3510 = bitcast<f32>(signature_[3u].w);
							let v3511 = bitcast<f32>(signature_[4u].x);
							let v3512 = ((v3496 * v3511) - (v3497 * v3510));
							let v3513 = ((v3497 * v3509) - (v3495 * v3511));
							let v3514 = ((v3495 * v3510) - (v3496 * v3509));
							let v3515 = bitcast<f32>(signature_[4u].y);
							let v3516 = bitcast<f32>(signature_[4u].z);
							let v3517 = bitcast<f32>(signature_[4u].w);
							let v3518 = ((v3496 * v3517) - (v3497 * v3516));
							let v3519 = ((v3497 * v3515) - (v3495 * v3517));
							let v3520 = ((v3495 * v3516) - (v3496 * v3515));
							v3482 = ((v3517 + (v3501 * v3520)) + (v3502 * ((v3495 * v3519) - (v3496 * v3518))));
							v3483 = ((v3516 + (v3501 * v3519)) + (v3502 * ((v3497 * v3518) - (v3495 * v3520))));
							v3484 = ((v3515 + (v3501 * v3518)) + (v3502 * ((v3496 * v3520) - (v3497 * v3519))));
							v3485 = ((v3511 + (v3501 * v3514)) + (v3502 * ((v3495 * v3513) - (v3496 * v3512))));
							v3486 = ((v3510 + (v3501 * v3513)) + (v3502 * ((v3497 * v3512) - (v3495 * v3514))));
							v3487 = ((v3509 + (v3501 * v3512)) + (v3502 * ((v3496 * v3514) - (v3497 * v3513))));
							v3488 = ((v3503 + (v3501 * v3506)) + (v3502 * ((v3496 * v3508) - (v3497 * v3507))));
							v3489 = ((v3504 + (v3501 * v3507)) + (v3502 * ((v3497 * v3506) - (v3495 * v3508))));
							v3490 = ((v3505 + (v3501 * v3508)) + (v3502 * ((v3495 * v3507) - (v3496 * v3506))));
							v3491 = false;
						}
						var v3521 = v3490;
						var v3522 = v3489;
						var v3523 = v3488;
						var v3524 = v3487;
						var v3525 = v3486;
						var v3526 = v3485;
						var v3527 = v3484;
						var v3528 = v3483;
						var v3529 = v3482;
						if v3491 {
							v3521 = bitcast<f32>(signature_[3u].y);
							v3522 = bitcast<f32>(signature_[3u].x);
							v3523 = bitcast<f32>(signature_[2u].w);
							v3524 = bitcast<f32>(signature_[3u].z);
							v3525 = bitcast<f32>(signature_[3u].w);
							v3526 = bitcast<f32>(signature_[4u].x);
							v3527 = bitcast<f32>(signature_[4u].y);
							v3528 = bitcast<f32>(signature_[4u].z);
							v3529 = bitcast<f32>(signature_[4u].w);
						}
						let v3530 = bitcast<f32>(signature_[5u].w);
						let v3531 = bitcast<f32>(signature_[6u].x);
						let v3532 = bitcast<f32>(signature_[6u].y);
						let v3533 = (bitcast<f32>(signature_[5u].x) - (v3470 * v3530));
						let v3534 = (bitcast<f32>(signature_[5u].y) - (v3470 * v3531));
						let v3535 = (bitcast<f32>(signature_[5u].z) - (v3470 * v3532));
						let v3536 = (v3467 - v3533);
						let v3537 = (v3468 - v3534);
						let v3538 = (v3469 - v3535);
						let v3539 = (((v3523 * v3536) + (v3522 * v3537)) + (v3521 * v3538));
						let v3540 = (((v3524 * v3536) + (v3525 * v3537)) + (v3526 * v3538));
						let v3541 = (((v3527 * v3536) + (v3528 * v3537)) + (v3529 * v3538));
						let v3542 = max((bitcast<f32>(signature_[7u].y) - v3471), 0f);
						let v3543 = max((bitcast<f32>(signature_[7u].z) - v3471), 0f);
						let v3544 = max((bitcast<f32>(signature_[7u].w) - v3471), 0f);
						var v3545 = v3469;
						var v3546 = v3468;
						var v3547 = v3467;
						var v3548 = v3454;
						var v3549 = v3453;
						var v3550 = v3452;
						if ((!(abs(v3541) <= v3544)) | ((!(abs(v3539) <= v3542)) | (!(abs(v3540) <= v3543)))) {
							let v3551 = min(max(v3539, (-v3542)), v3542);
							let v3552 = min(max(v3540, (-v3543)), v3543);
							let v3553 = min(max(v3541, (-v3544)), v3544);
							let v3554 = ((v3527 * v3553) + ((v3523 * v3551) + (v3524 * v3552)));
							let v3555 = ((v3528 * v3553) + ((v3522 * v3551) + (v3525 * v3552)));
							let v3556 = ((v3529 * v3553) + ((v3521 * v3551) + (v3526 * v3552)));
							let v3557 = (v3530 + ((v3479 * v3556) - (v3480 * v3555)));
							let v3558 = (v3531 + ((v3480 * v3554) - (v3478 * v3556)));
							let v3559 = (v3532 + ((v3478 * v3555) - (v3479 * v3554)));
							let v3560 = (v3452 - v3557);
							let v3561 = (v3453 - v3558);
							let v3562 = (v3454 - v3559);
							let v3563 = (select((-0f), 1f, (v3551 == v3539)) * ((v3521 * v3562) + ((v3523 * v3560) + (v3522 * v3561))));
							let v3564 = (select((-0f), 1f, (v3552 == v3540)) * ((v3526 * v3562) + ((v3524 * v3560) + (v3525 * v3561))));
							let v3565 = (select((-0f), 1f, (v3553 == v3541)) * ((v3529 * v3562) + ((v3527 * v3560) + (v3528 * v3561))));
							v3545 = (v3535 + v3556);
							v3546 = (v3534 + v3555);
							v3547 = (v3533 + v3554);
							v3548 = (v3559 + ((v3529 * v3565) + ((v3521 * v3563) + (v3526 * v3564))));
							v3549 = (v3558 + ((v3528 * v3565) + ((v3522 * v3563) + (v3525 * v3564))));
							v3550 = (v3557 + ((v3527 * v3565) + ((v3523 * v3563) + (v3524 * v3564))));
						}
						v3472 = v3545;
						v3473 = v3546;
						v3474 = v3547;
						v3475 = v3548;
						v3476 = v3549;
						v3477 = v3550;
					}
					var v3566 = true;
					if v368 {
						let v3567 = (v3474 - v54);
						let v3568 = (v3473 - v55);
						let v3569 = (v3472 - v56);
						let v3570 = v367 * 2u + v34;
						let v3571 = nearby_[v3570];
						let v3572 = (bitcast<f32>(v3571.y) - sqrt((((v3567 * v3567) + (v3568 * v3568)) + (v3569 * v3569))));
						var v3573 = true;
						if (!(v3572 > (v46 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v3574 = signature_[24u].x;
							let v3575 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
							let v3576 = v3574 * 4u + v3575;
							near_colliders_[v3576] = v34;
							v3573 = false;
						}
						var v3577 = false;
						if v3573 {
							nearby_[v3570].y = bitcast<u32>(v3572);
							v3577 = true;
						}
						v3566 = v3577;
					}
					var v3578 = v3452;
					var v3579 = v3453;
					var v3580 = v3454;
					if v3566 {
						let v3581 = signature_[23u].x;
						let v3582 = v3581 + v34;
						point_[v3582].x = bitcast<u32>(v3474);
						point_[v3582].y = bitcast<u32>(v3473);
						point_[v3582].z = bitcast<u32>(v3472);
						v3578 = v3477;
						v3579 = v3476;
						v3580 = v3475;
					}
					v3448 = min(max(v3580, (-1e+15f)), 1e+15f);
					v3449 = min(max(v3579, (-1e+15f)), 1e+15f);
					v3450 = min(max(v3578, (-1e+15f)), 1e+15f);
				}
				v40 = v61.w;
				v41 = v3448;
				v42 = v3449;
				v43 = v3450;
				v44 = true;
				v45 = false;
			}
			var v3583 = v40;
			var v3584 = v41;
			var v3585 = v42;
			var v3586 = v43;
			var v3587 = v44;
			if v45 {
				var v3588 = u32();
				var v3589 = v44;
				if (signature_[19u].z < 2u) {
					let v3590 = signature_[24u].z;
					let v3591 = v3590 + v34;
					let v3592 = motion_[v3591];
					v3588 = v3592.w;
					v3589 = true;
				}
				v3583 = v3588;
				v3584 = 0f;
				v3585 = 0f;
				v3586 = 0f;
				v3587 = v3589;
			}
			if v3587 {
				let v3593 = signature_[25u].x;
				let v3594 = v3593 + v34;
				motion_next_[v3594] = vec4u(bitcast<u32>(v3586), bitcast<u32>(v3585), bitcast<u32>(v3584), v3583);
			}
		}
	}
}
