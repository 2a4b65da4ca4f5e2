@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(31) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(32) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(38) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(39) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(40) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(41) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(44) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(46) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(47) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(48) var<storage, read_write> motion_next_: array<vec4u>;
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
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 65>;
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
		let v7 = signature_[24u].z;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[21u].z;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[20u].z;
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
				let v26 = signature_[21u].z;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[23u].x;
					let v30 = v29 * 4u + signature_[17u].x;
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
			let v35 = signature_[21u].z;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = bitcast<f32>(signature_[0u].z);
			let v38 = (v37 * 2f);
			let v39 = (1f / v38);
			let v40 = (v39 * 0.43478262f);
			let v41 = bitcast<f32>(signature_[17u].z);
			let v42 = signature_[19u].x;
			let v43 = v42 + v34;
			let v44 = pressure_point_[v43];
			let v45 = bitcast<f32>(v44.x);
			let v46 = bitcast<f32>(v44.y);
			let v47 = bitcast<f32>(v44.z);
			let v48 = bitcast<f32>(v44.w);
			let v49 = (v48 * min(max(((v48 * 4f) + 3f), 0f), 1f));
			let v50 = signature_[23u].z;
			let v51 = v50 + v34;
			let v52 = motion_[v51];
			let v53 = bitcast<f32>(v52.x);
			let v54 = bitcast<f32>(v52.y);
			let v55 = bitcast<f32>(v52.z);
			let v56 = signature_[9u].z;
			let v57 = v56 + ((v52.w >> 24u) & 15u) * 5u;
			let v58 = signature_[19u].z;
			let v59 = v58 * 2u + v34;
			let v60 = density_state_[v59];
			let v61 = bitcast<f32>(v60.y);
			let v62 = max(bitcast<f32>(v60.x), 1f);
			let v63 = (1f / (v62 * v62));
			let v64 = signature_[21u].x;
			let v65 = (signature_[21u].y == 0u);
			let v66 = select(0f, v63, v65);
			let v67 = (v39 * v39);
			let v68 = (v67 * (v67 * (v66 * 3.2258065f)));
			let v69 = (v38 * (v41 * 0.02f));
			let v70 = (v63 * 1e+01f);
			let v71 = (v67 * 0.05230768f);
			let v72 = signature_[16u].x;
			let v73 = v72 * 4u + v34;
			let v74 = neighbor_count_[v73];
			let v75 = signature_[15u].z;
			var v76 = 0f;
			var v77 = 0f;
			var v78 = 0f;
			var v79 = 0f;
			var v80 = 0f;
			var v81 = 0f;
			var v82 = 0f;
			var v83 = 0f;
			var v84 = 0f;
			var v85 = 0f;
			if ((v74 + 1u) >= 2u) {
				let v86 = v75 + v34;
				let v87 = neighbors_[v86 * 4u + 3u];
				let v88 = neighbors_[v86 * 4u + 2u];
				let v89 = neighbors_[v86 * 4u + 1u];
				let v90 = neighbors_[v86 * 4u];
				let v91 = signature_[17u].x;
				let v92 = (v38 * (v38 * 1e-06f));
				let v93 = (bitcast<f32>(materials_[v57].y) + 1e-20f);
				let v94 = ((v37 * 0.1f) / bitcast<f32>(signature_[1u].x));
				let v95 = (v39 * 0.0073862663f);
				var v96 = v87;
				var v97 = v88;
				var v98 = v89;
				var v99 = v90;
				var v100 = 0u;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				var v104 = 0f;
				var v105 = 0f;
				var v106 = 0f;
				var v107 = 0f;
				var v108 = 0f;
				var v109 = 0f;
				var v110 = 0f;
				var v111 = f32();
				var v112 = f32();
				var v113 = f32();
				var v114 = f32();
				var v115 = f32();
				var v116 = f32();
				var v117 = f32();
				var v118 = f32();
				var v119 = f32();
				var v120 = f32();
				loop {
					let v121 = v96;
					let v122 = v97;
					let v123 = v98;
					let v124 = v99;
					let v125 = v100;
					let v126 = v101;
					let v127 = v102;
					let v128 = v103;
					let v129 = v104;
					let v130 = v105;
					let v131 = v106;
					let v132 = v107;
					let v133 = v108;
					let v134 = v109;
					let v135 = v110;
					let v136 = (v125 + 4u);
					let v137 = (v136 < v74);
					let v138 = (!v137);
					var v139 = v124;
					var v140 = v123;
					var v141 = v122;
					var v142 = v121;
					if v137 {
						let v143 = v86 + (((v125 >> 2u) + 1u) * v91);
						let v144 = neighbors_[v143 * 4u];
						let v145 = neighbors_[v143 * 4u + 1u];
						let v146 = neighbors_[v143 * 4u + 2u];
						let v147 = neighbors_[v143 * 4u + 3u];
						v139 = v144;
						v140 = v145;
						v141 = v146;
						v142 = v147;
					}
					let v148 = v42 + v124;
					let v149 = pressure_point_[v148];
					let v150 = bitcast<f32>(v149.w);
					let v151 = (bitcast<f32>(v149.x) - v45);
					let v152 = (bitcast<f32>(v149.y) - v46);
					let v153 = (bitcast<f32>(v149.z) - v47);
					let v154 = (v92 + (((v151 * v151) + (v152 * v152)) + (v153 * v153)));
					let v155 = inverseSqrt(v154);
					let v156 = max((1f - (v40 * (v155 * v154))), 0f);
					let v157 = (1f - (v156 * 2f));
					let v158 = ((v157 * ((v157 * ((v157 * ((v157 * ((v157 * ((v157 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v159 = ((v156 * v156) * v158);
					let v160 = v50 + v124;
					let v161 = motion_[v160];
					let v162 = v56 + ((v161.w >> 24u) & 15u) * 5u;
					let v163 = (bitcast<f32>(materials_[v162].x) * v159);
					let v164 = (v150 * min(max(((v150 * 4f) + 3f), 0f), 1f));
					let v165 = (v164 * v159);
					let v166 = (bitcast<f32>(v161.x) - v53);
					let v167 = (bitcast<f32>(v161.y) - v54);
					let v168 = (bitcast<f32>(v161.z) - v55);
					let v169 = (2f / (v93 + bitcast<f32>(materials_[v162].y)));
					let v170 = min(v150, v48);
					let v171 = ((v170 * min(max(((v170 * 4f) + 3f), 0f), 1f)) - v170);
					let v172 = (v95 * (min(sqrt((((v166 * v166) + (v167 * v167)) + (v168 * v168))), v94) * (v171 * v159)));
					let v173 = max((1f - ((v67 * v154) * 0.20661156f)), 0f);
					let v174 = (v173 * v173);
					let v175 = (((v174 * v174) * (v68 * v169)) + (v155 * (v155 * (((min(max((min(v164, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v171 * 1e+06f)), 0f) * (v71 * max((v69 - (v70 * v169)), 0f)))) * v159))));
					let v176 = ((((v151 * v166) + (v152 * v167)) + (v153 * v168)) * v175);
					let v177 = v42 + v123;
					let v178 = pressure_point_[v177];
					let v179 = bitcast<f32>(v178.w);
					let v180 = (bitcast<f32>(v178.x) - v45);
					let v181 = (bitcast<f32>(v178.y) - v46);
					let v182 = (bitcast<f32>(v178.z) - v47);
					let v183 = (v92 + (((v180 * v180) + (v181 * v181)) + (v182 * v182)));
					let v184 = inverseSqrt(v183);
					let v185 = max((1f - (v40 * (v184 * v183))), 0f);
					let v186 = (1f - (v185 * 2f));
					let v187 = ((v186 * ((v186 * ((v186 * ((v186 * ((v186 * ((v186 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v188 = ((v185 * v185) * v187);
					let v189 = v50 + v123;
					let v190 = motion_[v189];
					let v191 = v56 + ((v190.w >> 24u) & 15u) * 5u;
					let v192 = (bitcast<f32>(materials_[v191].x) * v188);
					let v193 = (v179 * min(max(((v179 * 4f) + 3f), 0f), 1f));
					let v194 = (v193 * v188);
					let v195 = (bitcast<f32>(v190.x) - v53);
					let v196 = (bitcast<f32>(v190.y) - v54);
					let v197 = (bitcast<f32>(v190.z) - v55);
					let v198 = (2f / (v93 + bitcast<f32>(materials_[v191].y)));
					let v199 = min(v179, v48);
					let v200 = ((v199 * min(max(((v199 * 4f) + 3f), 0f), 1f)) - v199);
					let v201 = (v95 * (min(sqrt((((v195 * v195) + (v196 * v196)) + (v197 * v197))), v94) * (v200 * v188)));
					let v202 = max((1f - ((v67 * v183) * 0.20661156f)), 0f);
					let v203 = (v202 * v202);
					let v204 = (((v203 * v203) * (v68 * v198)) + (v184 * (v184 * (((min(max((min(v193, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v200 * 1e+06f)), 0f) * (v71 * max((v69 - (v70 * v198)), 0f)))) * v188))));
					let v205 = ((((v180 * v195) + (v181 * v196)) + (v182 * v197)) * v204);
					let v206 = v42 + v122;
					let v207 = pressure_point_[v206];
					let v208 = bitcast<f32>(v207.w);
					let v209 = (bitcast<f32>(v207.x) - v45);
					let v210 = (bitcast<f32>(v207.y) - v46);
					let v211 = (bitcast<f32>(v207.z) - v47);
					let v212 = (v92 + (((v209 * v209) + (v210 * v210)) + (v211 * v211)));
					let v213 = inverseSqrt(v212);
					let v214 = max((1f - (v40 * (v213 * v212))), 0f);
					let v215 = (1f - (v214 * 2f));
					let v216 = ((v215 * ((v215 * ((v215 * ((v215 * ((v215 * ((v215 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v217 = ((v214 * v214) * v216);
					let v218 = v50 + v122;
					let v219 = motion_[v218];
					let v220 = v56 + ((v219.w >> 24u) & 15u) * 5u;
					let v221 = (bitcast<f32>(materials_[v220].x) * v217);
					let v222 = (v208 * min(max(((v208 * 4f) + 3f), 0f), 1f));
					let v223 = (v222 * v217);
					let v224 = (bitcast<f32>(v219.x) - v53);
					let v225 = (bitcast<f32>(v219.y) - v54);
					let v226 = (bitcast<f32>(v219.z) - v55);
					let v227 = (2f / (v93 + bitcast<f32>(materials_[v220].y)));
					let v228 = min(v208, v48);
					let v229 = ((v228 * min(max(((v228 * 4f) + 3f), 0f), 1f)) - v228);
					let v230 = (v95 * (min(sqrt((((v224 * v224) + (v225 * v225)) + (v226 * v226))), v94) * (v229 * v217)));
					let v231 = max((1f - ((v67 * v212) * 0.20661156f)), 0f);
					let v232 = (v231 * v231);
					let v233 = (((v232 * v232) * (v68 * v227)) + (v213 * (v213 * (((min(max((min(v222, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v229 * 1e+06f)), 0f) * (v71 * max((v69 - (v70 * v227)), 0f)))) * v217))));
					let v234 = ((((v209 * v224) + (v210 * v225)) + (v211 * v226)) * v233);
					let v235 = v42 + v121;
					let v236 = pressure_point_[v235];
					let v237 = bitcast<f32>(v236.w);
					let v238 = (bitcast<f32>(v236.x) - v45);
					let v239 = (bitcast<f32>(v236.y) - v46);
					let v240 = (bitcast<f32>(v236.z) - v47);
					let v241 = (v92 + (((v238 * v238) + (v239 * v239)) + (v240 * v240)));
					let v242 = inverseSqrt(v241);
					let v243 = max((1f - (v40 * (v242 * v241))), 0f);
					let v244 = (1f - (v243 * 2f));
					let v245 = ((v244 * ((v244 * ((v244 * ((v244 * ((v244 * ((v244 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v246 = ((v243 * v243) * v245);
					let v247 = v50 + v121;
					let v248 = motion_[v247];
					let v249 = v56 + ((v248.w >> 24u) & 15u) * 5u;
					let v250 = (bitcast<f32>(materials_[v249].x) * v246);
					let v251 = ((((v126 + (v151 * v163)) + (v180 * v192)) + (v209 * v221)) + (v238 * v250));
					let v252 = ((((v127 + (v152 * v163)) + (v181 * v192)) + (v210 * v221)) + (v239 * v250));
					let v253 = ((((v128 + (v153 * v163)) + (v182 * v192)) + (v211 * v221)) + (v240 * v250));
					let v254 = (v237 * min(max(((v237 * 4f) + 3f), 0f), 1f));
					let v255 = (v254 * v246);
					let v256 = ((((v129 + (v151 * v165)) + (v180 * v194)) + (v209 * v223)) + (v238 * v255));
					let v257 = ((((v130 + (v152 * v165)) + (v181 * v194)) + (v210 * v223)) + (v239 * v255));
					let v258 = ((((v131 + (v153 * v165)) + (v182 * v194)) + (v211 * v223)) + (v240 * v255));
					let v259 = ((((v132 + (min((v164 - v150), 1f) * v159)) + (min((v193 - v179), 1f) * v188)) + (min((v222 - v208), 1f) * v217)) + (min((v254 - v237), 1f) * v246));
					let v260 = (bitcast<f32>(v248.x) - v53);
					let v261 = (bitcast<f32>(v248.y) - v54);
					let v262 = (bitcast<f32>(v248.z) - v55);
					let v263 = (2f / (v93 + bitcast<f32>(materials_[v249].y)));
					let v264 = min(v237, v48);
					let v265 = ((v264 * min(max(((v264 * 4f) + 3f), 0f), 1f)) - v264);
					let v266 = (v95 * (min(sqrt((((v260 * v260) + (v261 * v261)) + (v262 * v262))), v94) * (v265 * v246)));
					let v267 = max((1f - ((v67 * v241) * 0.20661156f)), 0f);
					let v268 = (v267 * v267);
					let v269 = (((v268 * v268) * (v68 * v263)) + (v242 * (v242 * (((min(max((min(v254, v49) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v265 * 1e+06f)), 0f) * (v71 * max((v69 - (v70 * v263)), 0f)))) * v246))));
					let v270 = ((((v238 * v260) + (v239 * v261)) + (v240 * v262)) * v269);
					let v271 = ((((((((v133 + (v166 * v172)) + (v151 * v176)) + (v195 * v201)) + (v180 * v205)) + (v224 * v230)) + (v209 * v234)) + (v260 * v266)) + (v238 * v270));
					let v272 = ((((((((v134 + (v167 * v172)) + (v152 * v176)) + (v196 * v201)) + (v181 * v205)) + (v225 * v230)) + (v210 * v234)) + (v261 * v266)) + (v239 * v270));
					let v273 = ((((((((v135 + (v168 * v172)) + (v153 * v176)) + (v197 * v201)) + (v182 * v205)) + (v226 * v230)) + (v211 * v234)) + (v262 * v266)) + (v240 * v270));
					if v138 {
						v111 = v251;
						v112 = v252;
						v113 = v253;
						v114 = v256;
						v115 = v257;
						v116 = v258;
						v117 = v259;
						v118 = v271;
						v119 = v272;
						v120 = v273;
						break;
					}
					else {
						v96 = v142;
						v97 = v141;
						v98 = v140;
						v99 = v139;
						v100 = v136;
						v101 = v251;
						v102 = v252;
						v103 = v253;
						v104 = v256;
						v105 = v257;
						v106 = v258;
						v107 = v259;
						v108 = v271;
						v109 = v272;
						v110 = v273;
						continue;
					}
				}
				v76 = v111;
				v77 = v112;
				v78 = v113;
				v79 = v114;
				v80 = v115;
				v81 = v116;
				v82 = (v117 * 0.062696576f);
				v83 = v118;
				v84 = v119;
				v85 = v120;
			}
			let v274 = (1f / bitcast<f32>(materials_[v57 + 1u].x));
			let v275 = (v39 * 0.05230768f);
			let v276 = (v275 * v76);
			let v277 = (v275 * v77);
			let v278 = (v275 * v78);
			let v279 = (v275 * bitcast<f32>(materials_[v57].x));
			let v280 = ((v49 * v276) + (v79 * v279));
			let v281 = ((v49 * v277) + (v80 * v279));
			let v282 = ((v49 * v278) + (v81 * v279));
			let v283 = (min(v49, v61) - (abs((v49 - v61)) * 0.7f));
			var v284 = 0f;
			if ((v52.w & 1073741824u) != 0u) {
				let v285 = bitcast<f32>(signature_[1u].w);
				let v286 = bitcast<f32>(signature_[2u].x);
				let v287 = bitcast<f32>(signature_[2u].y);
				let v288 = min(max((min((v61 * (-1.5f)), 0.008f) - v61), 0f), min((min(((v37 * 4e+02f) * sqrt((((v285 * v285) + (v286 * v286)) + (v287 * v287)))), 101f) / (v41 * v41)), 0.07f));
				v284 = v288;
			}
			let v289 = (v283 * min(max((2f - v82), 0f), 1f));
			let v290 = (materials_[v57 + 4u].x != 0u);
			let v291 = (!v290);
			let v292 = (v37 * 3.2f);
			let v293 = (signature_[8u].y != 0u);
			var v294 = 0f;
			var v295 = 0f;
			var v296 = 0f;
			var v297 = 0f;
			var v298 = 0f;
			var v299 = 0f;
			var v300 = 0f;
			var v301 = 0f;
			var v302 = 0f;
			var v303 = 0f;
			var v304 = 0f;
			var v305 = 0f;
			var v306 = 0u;
			if v293 {
				let v307 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v308 = bitcast<f32>(signature_[6u].y);
				let v309 = bitcast<f32>(signature_[6u].z);
				let v310 = bitcast<f32>(signature_[6u].w);
				let v311 = (((v308 * v308) + (v309 * v309)) + (v310 * v310));
				var v312 = f32();
				var v313 = f32();
				var v314 = f32();
				var v315 = f32();
				var v316 = f32();
				var v317 = f32();
				var v318 = f32();
				var v319 = f32();
				var v320 = f32();
				var v321 = true;
				if (!((abs(v307) * v311) < 1e-20f)) {
					let v322 = sqrt(v311);
					let v323 = (v322 * (-v307));
					let v324 = (1f / v322);
					let v325 = (v308 * v324);
					let v326 = (v309 * v324);
					let v327 = (v310 * v324);
					let v328 = (abs(v323) < 0.03f);
					var v329 = f32();
					var v330 = true;
					if (!v328) {
						v329 = sin(v323);
						v330 = false;
					}
					var v331 = v329;
					if v330 {
						v331 = (v323 * (1f - ((v323 * v323) / 6f)));
					}
					let v332 = select((1f - cos(v323)), (v323 * (v331 * 0.5f)), v328);
					let v333 = bitcast<f32>(signature_[2u].z);
					let v334 = bitcast<f32>(signature_[2u].w);
					let v335 = bitcast<f32>(signature_[3u].x);
					let v336 = ((v326 * v335) - (v327 * v334));
					let v337 = ((v327 * v333) - (v325 * v335));
					let v338 = ((v325 * v334) - (v326 * v333));
					let v339 = bitcast<f32>(signature_[3u].y);
					let v340 = bitcast<f32>(signature_[3u].z);
					let v341 = bitcast<f32>(signature_[3u].w);
					let v342 = ((v326 * v341) - (v327 * v340));
					let v343 = ((v327 * v339) - (v325 * v341));
					let v344 = ((v325 * v340) - (v326 * v339));
					let v345 = bitcast<f32>(signature_[4u].x);
					let v346 = bitcast<f32>(signature_[4u].y);
					let v347 = bitcast<f32>(signature_[4u].z);
					let v348 = ((v326 * v347) - (v327 * v346));
					let v349 = ((v327 * v345) - (v325 * v347));
					let v350 = ((v325 * v346) - (v326 * v345));
					v312 = ((v347 + (v331 * v350)) + (v332 * ((v325 * v349) - (v326 * v348))));
					v313 = ((v346 + (v331 * v349)) + (v332 * ((v327 * v348) - (v325 * v350))));
					v314 = ((v345 + (v331 * v348)) + (v332 * ((v326 * v350) - (v327 * v349))));
					v315 = ((v341 + (v331 * v344)) + (v332 * ((v325 * v343) - (v326 * v342))));
					v316 = ((v340 + (v331 * v343)) + (v332 * ((v327 * v342) - (v325 * v344))));
					v317 = ((v339 + (v331 * v342)) + (v332 * ((v326 * v344) - (v327 * v343))));
					v318 = ((v333 + (v331 * v336)) + (v332 * ((v326 * v338) - (v327 * v337))));
					v319 = ((v334 + (v331 * v337)) + (v332 * ((v327 * v336) - (v325 * v338))));
					v320 = ((v335 + (v331 * v338)) + (v332 * ((v325 * v337) - (v326 * v336))));
					v321 = false;
				}
				var v351 = v320;
				var v352 = v319;
				var v353 = v318;
				var v354 = v317;
				var v355 = v316;
				var v356 = v315;
				var v357 = v314;
				var v358 = v313;
				var v359 = v312;
				if v321 {
					v351 = bitcast<f32>(signature_[3u].x);
					v352 = bitcast<f32>(signature_[2u].w);
					v353 = bitcast<f32>(signature_[2u].z);
					v354 = bitcast<f32>(signature_[3u].y);
					v355 = bitcast<f32>(signature_[3u].z);
					v356 = bitcast<f32>(signature_[3u].w);
					v357 = bitcast<f32>(signature_[4u].x);
					v358 = bitcast<f32>(signature_[4u].y);
					v359 = bitcast<f32>(signature_[4u].z);
				}
				let v360 = (v45 - (bitcast<f32>(signature_[4u].w) - (v307 * bitcast<f32>(signature_[5u].z))));
				let v361 = (v46 - (bitcast<f32>(signature_[5u].x) - (v307 * bitcast<f32>(signature_[5u].w))));
				let v362 = (v47 - (bitcast<f32>(signature_[5u].y) - (v307 * bitcast<f32>(signature_[6u].x))));
				let v363 = (((v353 * v360) + (v352 * v361)) + (v351 * v362));
				let v364 = (((v354 * v360) + (v355 * v361)) + (v356 * v362));
				let v365 = (((v357 * v360) + (v358 * v361)) + (v359 * v362));
				let v366 = (bitcast<f32>(signature_[7u].x) - v292);
				let v367 = (bitcast<f32>(signature_[7u].y) - v292);
				let v368 = (bitcast<f32>(signature_[7u].z) - v292);
				let v369 = ((((select(0u, 2u, (v364 > v367)) | u32((v364 < (-v367)))) << 2u) | (select(0u, 2u, (v363 > v366)) | u32((v363 < (-v366))))) | ((select(0u, 2u, (v365 > v368)) | u32((v365 < (-v368)))) << 4u));
				v294 = v353;
				v295 = v352;
				v296 = v351;
				v297 = v354;
				v298 = v355;
				v299 = v356;
				v300 = v357;
				v301 = v358;
				v302 = v359;
				v303 = v363;
				v304 = v364;
				v305 = v365;
				v306 = v369;
			}
			let v370 = signature_[22u].z;
			let v371 = (signature_[22u].w != 0u);
			var v372 = 0u;
			var v373 = 0u;
			var v374 = 0u;
			if v371 {
				let v375 = v370 * 2u + v34;
				let v376 = signature_[20u].x;
				let v377 = v376 + v34 * 2u;
				let v378 = nearby_[v375];
				v372 = v378.x;
				v373 = signature_[17u].x;
				v374 = v377;
			}
			var v379 = f32();
			var v380 = f32();
			var v381 = f32();
			var v382 = f32();
			var v383 = true;
			if v291 {
				let v384 = bitcast<f32>(signature_[1u].x);
				v379 = (bitcast<f32>(signature_[2u].y) * v384);
				v380 = (bitcast<f32>(signature_[2u].x) * v384);
				v381 = (bitcast<f32>(signature_[1u].w) * v384);
				v382 = v384;
				v383 = false;
			}
			var v385 = v382;
			var v386 = v381;
			var v387 = v380;
			var v388 = v379;
			if v383 {
				v385 = bitcast<f32>(signature_[1u].x);
				v386 = 0f;
				v387 = 0f;
				v388 = 0f;
			}
			let v389 = (v274 * (bitcast<f32>(signature_[18u].y) * v385));
			let v390 = (v386 + (v83 * v389));
			let v391 = (v387 + (v84 * v389));
			let v392 = (v388 + (v85 * v389));
			var v393 = f32();
			var v394 = f32();
			var v395 = f32();
			var v396 = true;
			if ((v372 | v306) != 0u) {
				var v397 = 0u;
				if (v306 != 0u) {
					let v398 = bitcast<f32>(signature_[7u].x);
					let v399 = bitcast<f32>(signature_[7u].y);
					let v400 = bitcast<f32>(signature_[7u].z);
					var v401 = v306;
					var v402 = 0u;
					var v403 = u32();
					loop {
						let v404 = v401;
						let v405 = v402;
						let v406 = countTrailingZeros(v404);
						let v407 = select(0f, 1f, (v406 < 2u));
						let v408 = select(0f, 1f, ((v406 & 30u) == 2u));
						let v409 = select(0f, 1f, (v406 > 3u));
						let v410 = ((v406 & 1u) == 0u);
						let v411 = select((-v409), v409, v410);
						let v412 = select((-v408), v408, v410);
						let v413 = select((-v407), v407, v410);
						let v414 = (((v400 * v409) + ((v398 * v407) + (v399 * v408))) + ((v305 * v411) + ((v303 * v413) + (v304 * v412))));
						let v415 = ((v300 * v411) + ((v294 * v413) + (v297 * v412)));
						let v416 = ((v301 * v411) + ((v295 * v413) + (v298 * v412)));
						let v417 = ((v302 * v411) + ((v296 * v413) + (v299 * v412)));
						var v418 = 0u;
						if (v405 != 0u) {
							var v419 = v405;
							var v420 = u32();
							loop {
								let v421 = v419;
								let v422 = (v421 + 4294967295u);
								let v423 = v422 * 2u;
								let v424 = stack[v423 * 4u + 4u];
								var v425 = v421;
								var v426 = true;
								if (bitcast<f32>(v424) > v414) {
									if (v421 < 5u) {
										let v427 = v421 * 2u;
										let v428 = stack[v423 * 4u + 1u];
										let v429 = stack[v423 * 4u + 2u];
										let v430 = stack[v423 * 4u + 3u];
										let v431 = stack[v423 * 4u + 4u];
										let v432 = stack[v423 * 4u + 5u];
										let v433 = stack[v423 * 4u + 6u];
										let v434 = stack[v423 * 4u + 7u];
										let v435 = stack[v423 * 4u + 8u];
										stack[v427 * 4u + 1u] = v428;
										stack[v427 * 4u + 2u] = v429;
										stack[v427 * 4u + 3u] = v430;
										stack[v427 * 4u + 4u] = v431;
										stack[v427 * 4u + 5u] = v432;
										stack[v427 * 4u + 6u] = v433;
										stack[v427 * 4u + 7u] = v434;
										stack[v427 * 4u + 8u] = v435;
									}
									v425 = 0u;
									v426 = (v422 == 0u);
								}
								if v426 {
									v420 = v425;
									break;
								}
								else {
									v419 = v422;
									continue;
								}
							}
							v418 = v420;
						}
						if (v418 < 5u) {
							let v436 = v418 * 2u;
							stack[v436 * 4u + 1u] = bitcast<u32>(v415);
							stack[v436 * 4u + 2u] = bitcast<u32>(v416);
							stack[v436 * 4u + 3u] = bitcast<u32>(v417);
							stack[v436 * 4u + 4u] = bitcast<u32>(v414);
							stack[v436 * 4u + 5u] = 1065353216u;
							stack[v436 * 4u + 6u] = 4294967295u;
							stack[v436 * 4u + 7u] = 0u;
							stack[v436 * 4u + 8u] = 2137108966u;
						}
						let v437 = (min(v405, 4u) + 1u);
						let v438 = ((v404 + 4294967295u) & v404);
						if (v438 == 0u) {
							v403 = v437;
							break;
						}
						else {
							v401 = v438;
							v402 = v437;
							continue;
						}
					}
					v397 = v403;
				}
				let v439 = (v372 == 0u);
				var v440 = v397;
				if (!v439) {
					let v441 = (v372 != 1u);
					let v442 = signature_[12u].z;
					var v443 = 0u;
					var v444 = v397;
					var v445 = u32();
					loop {
						let v446 = v443;
						let v447 = v444;
						let v448 = v374 + (v446 * v373) * 2u;
						let v449 = contacts_[v448];
						let v450 = bitcast<f32>(v449.x);
						let v451 = bitcast<f32>(v449.y);
						let v452 = bitcast<f32>(v449.z);
						let v453 = bitcast<f32>(v449.w);
						let v454 = contacts_[v448 + 1u];
						let v455 = bitcast<f32>(v454.x);
						let v456 = bitcast<f32>(v454.y);
						let v457 = bitcast<f32>(v454.z);
						let v458 = (v454.w & 4095u);
						var v459 = 0f;
						if v441 {
							let v460 = v442 + v458 * 27u;
							let v461 = colliders_[v460 + 26u];
							v459 = ((bitcast<f32>(v461.y) + bitcast<f32>(v461.z)) + bitcast<f32>(v461.w));
						}
						let v462 = (v454.w >> 12u);
						let v463 = (((v455 * v455) + (v456 * v456)) + (v457 * v457));
						let v464 = (v463 > 0f);
						let v465 = (((v450 * v455) + (v451 * v456)) + (v452 * v457));
						let v466 = ((v465 < 0f) & ((v465 * v465) > (v463 * 0.85f)));
						let v467 = select(3e+38f, v459, (v459 > 0f));
						var v468 = 0u;
						if (v447 != 0u) {
							var v469 = v447;
							var v470 = u32();
							loop {
								let v471 = v469;
								let v472 = (v471 + 4294967295u);
								let v473 = v472 * 2u;
								let v474 = stack[v473 * 4u + 4u];
								var v475 = v471;
								var v476 = true;
								if (bitcast<f32>(v474) > v453) {
									if (v471 < 5u) {
										let v477 = v471 * 2u;
										let v478 = stack[v473 * 4u + 1u];
										let v479 = stack[v473 * 4u + 2u];
										let v480 = stack[v473 * 4u + 3u];
										let v481 = stack[v473 * 4u + 4u];
										let v482 = stack[v473 * 4u + 5u];
										let v483 = stack[v473 * 4u + 6u];
										let v484 = stack[v473 * 4u + 7u];
										let v485 = stack[v473 * 4u + 8u];
										stack[v477 * 4u + 1u] = v478;
										stack[v477 * 4u + 2u] = v479;
										stack[v477 * 4u + 3u] = v480;
										stack[v477 * 4u + 4u] = v481;
										stack[v477 * 4u + 5u] = v482;
										stack[v477 * 4u + 6u] = v483;
										stack[v477 * 4u + 7u] = v484;
										stack[v477 * 4u + 8u] = v485;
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
							stack[v486 * 4u + 1u] = bitcast<u32>(v450);
							stack[v486 * 4u + 2u] = bitcast<u32>(v451);
							stack[v486 * 4u + 3u] = bitcast<u32>(v452);
							stack[v486 * 4u + 4u] = bitcast<u32>(v453);
							stack[v486 * 4u + 5u] = 1065353216u;
							stack[v486 * 4u + 6u] = v458;
							stack[v486 * 4u + 7u] = ((select(0u, 1048576u, v464) | v462) | select(0u, 2097152u, v466));
							stack[v486 * 4u + 8u] = bitcast<u32>(v467);
						}
						let v487 = (min(v447, 4u) + 1u);
						let v488 = (v446 + 1u);
						if (v488 == v372) {
							v445 = v487;
							break;
						}
						else {
							v443 = v488;
							v444 = v487;
							continue;
						}
					}
					v440 = v445;
				}
				stack[0u] = v440;
				let v489 = (v440 > 1u);
				if ((v372 != 0u) & v489) {
					var v490 = 0u;
					loop {
						let v491 = v490;
						let v492 = v491 * 2u;
						let v493 = stack[v492 * 4u + 4u];
						stack[v491 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v493));
						let v494 = stack[v492 * 4u + 1u];
						let v495 = stack[v492 * 4u + 2u];
						let v496 = stack[v492 * 4u + 3u];
						stack[v491 * 4u + 42u] = v494;
						stack[v491 * 4u + 43u] = v495;
						stack[v491 * 4u + 44u] = v496;
						let v497 = (v491 + 1u);
						if (v497 == v440) {
							break;
						}
						else {
							v490 = v497;
							continue;
						}
					}
					let v498 = stack[41u];
					let v499 = bitcast<f32>(v498);
					var v500 = 0u;
					loop {
						let v501 = v500;
						let v502 = stack[v501 * 4u + 41u];
						let v503 = stack[v501 * 4u + 42u];
						let v504 = bitcast<f32>(v503);
						let v505 = stack[v501 * 4u + 43u];
						let v506 = bitcast<f32>(v505);
						let v507 = stack[v501 * 4u + 44u];
						let v508 = bitcast<f32>(v507);
						var v509 = v508;
						var v510 = v506;
						var v511 = v504;
						var v512 = bitcast<f32>(v502);
						var v513 = 0u;
						var v514 = f32();
						var v515 = f32();
						var v516 = f32();
						var v517 = f32();
						loop {
							let v518 = v509;
							let v519 = v510;
							let v520 = v511;
							let v521 = v512;
							let v522 = v513;
							let v523 = stack[v522 * 4u + 42u];
							let v524 = bitcast<f32>(v523);
							let v525 = stack[v522 * 4u + 43u];
							let v526 = bitcast<f32>(v525);
							let v527 = stack[v522 * 4u + 44u];
							let v528 = bitcast<f32>(v527);
							let v529 = min(max((((((v504 * v524) + (v506 * v526)) + (v508 * v528)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v530 = v521;
							var v531 = v520;
							var v532 = v519;
							var v533 = v518;
							if (!((v522 == v501) | (v529 == 0f))) {
								let v534 = stack[v522 * 4u + 41u];
								let v535 = bitcast<f32>(v534);
								let v536 = (max((v499 * (1f - (((v520 * v524) + (v519 * v526)) + (v518 * v528)))), 0f) + 1e-09f);
								let v537 = min(max(((((v521 - v535) * 0.5f) / v536) + 0.5f), 0f), 1f);
								let v538 = (v529 * v537);
								let v539 = (v520 + ((v524 - v520) * v538));
								let v540 = (v519 + ((v526 - v519) * v538));
								let v541 = (v518 + ((v528 - v518) * v538));
								let v542 = inverseSqrt((((v541 * v541) + ((v539 * v539) + (v540 * v540))) + 1e-30f));
								v530 = (v521 + (v538 * ((v535 - v521) - (v536 * (1f - v537)))));
								v531 = (v542 * v539);
								v532 = (v542 * v540);
								v533 = (v542 * v541);
							}
							let v543 = (v522 + 1u);
							if (v543 == v440) {
								v514 = v530;
								v515 = v531;
								v516 = v532;
								v517 = v533;
								break;
							}
							else {
								v509 = v533;
								v510 = v532;
								v511 = v531;
								v512 = v530;
								v513 = v543;
								continue;
							}
						}
						let v544 = v501 * 2u;
						stack[v544 * 4u + 4u] = bitcast<u32>(v514);
						stack[v544 * 4u + 1u] = bitcast<u32>(v515);
						stack[v544 * 4u + 2u] = bitcast<u32>(v516);
						stack[v544 * 4u + 3u] = bitcast<u32>(v517);
						let v545 = (v501 + 1u);
						if (v545 == v440) {
							break;
						}
						else {
							v500 = v545;
							continue;
						}
					}
				}
				if v489 {
					var v546 = 1u;
					loop {
						let v547 = v546;
						let v548 = v547 * 2u;
						let v549 = stack[v548 * 4u + 5u];
						let v550 = stack[v548 * 4u + 1u];
						let v551 = bitcast<f32>(v550);
						let v552 = stack[v548 * 4u + 2u];
						let v553 = bitcast<f32>(v552);
						let v554 = stack[v548 * 4u + 3u];
						let v555 = bitcast<f32>(v554);
						var v556 = bitcast<f32>(v549);
						var v557 = 0u;
						var v558 = f32();
						loop {
							let v559 = v556;
							let v560 = v557;
							let v561 = v560 * 2u;
							let v562 = stack[v561 * 4u + 1u];
							let v563 = stack[v561 * 4u + 2u];
							let v564 = stack[v561 * 4u + 3u];
							let v565 = (v559 * (1f - min(max((((((v551 * bitcast<f32>(v562)) + (v553 * bitcast<f32>(v563))) + (v555 * bitcast<f32>(v564))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v566 = (v560 + 1u);
							if (v566 == v547) {
								v558 = v565;
								break;
							}
							else {
								v556 = v565;
								v557 = v566;
								continue;
							}
						}
						stack[v548 * 4u + 5u] = bitcast<u32>(v558);
						let v567 = (v547 + 1u);
						if (v567 == v440) {
							break;
						}
						else {
							v546 = v567;
							continue;
						}
					}
				}
				let v568 = (v66 * bitcast<f32>(materials_[v57 + 1u].y));
				let v569 = (0.02615384f / v37);
				let v570 = (v41 * v41);
				let v571 = ((v570 * v385) / (v38 * bitcast<f32>(materials_[v57 + 1u].x)));
				let v572 = motion_[v51];
				var v573 = v278;
				var v574 = v277;
				var v575 = v276;
				var v576 = v282;
				var v577 = v281;
				var v578 = v280;
				var v579 = v440;
				if ((v572.w & 268435456u) != 0u) {
					var v580 = 0u;
					var v581 = 0u;
					var v582 = 0u;
					if v371 {
						let v583 = v370 * 2u + v34;
						let v584 = signature_[20u].x;
						let v585 = v584 + v34 * 2u;
						let v586 = nearby_[v583];
						v580 = v586.x;
						v581 = signature_[17u].x;
						v582 = v585;
					}
					let v587 = (v37 * 4.6f);
					let v588 = neighbor_count_[v73];
					var v589 = v278;
					var v590 = v277;
					var v591 = v276;
					var v592 = v282;
					var v593 = v281;
					var v594 = v280;
					var v595 = v440;
					if ((v588 + 4294967295u) < 4294967294u) {
						let v596 = (v580 != 0u);
						let v597 = signature_[17u].x;
						let v598 = signature_[20u].x;
						let v599 = signature_[12u].z;
						let v600 = signature_[14u].z;
						let v601 = v75 + v34;
						var v602 = 0u;
						var v603 = v278;
						var v604 = v277;
						var v605 = v276;
						var v606 = v282;
						var v607 = v281;
						var v608 = v280;
						var v609 = f32();
						var v610 = f32();
						var v611 = f32();
						var v612 = f32();
						var v613 = f32();
						var v614 = f32();
						loop {
							let v615 = v602;
							let v616 = v603;
							let v617 = v604;
							let v618 = v605;
							let v619 = v606;
							let v620 = v607;
							let v621 = v608;
							let v622 = v601 + ((v615 >> 2u) * v597);
							let v623 = v622 * 4u + (v615 & 3u);
							let v624 = neighbors_[v623];
							let v625 = v42 + v624;
							let v626 = pressure_point_[v625];
							let v627 = (bitcast<f32>(v626.x) - v45);
							let v628 = (bitcast<f32>(v626.y) - v46);
							let v629 = (bitcast<f32>(v626.z) - v47);
							var v630 = 0u;
							var v631 = 0u;
							var v632 = 0u;
							if v371 {
								let v633 = v370 * 2u + v624;
								let v634 = v598 + v624 * 2u;
								let v635 = nearby_[v633];
								v630 = v635.x;
								v631 = v597;
								v632 = v634;
							}
							var v636 = 1f;
							var v637 = 0f;
							var v638 = 0f;
							var v639 = 0f;
							var v640 = 0f;
							var v641 = 0f;
							var v642 = 0f;
							var v643 = 0u;
							var v644 = 0f;
							var v645 = 0f;
							var v646 = 0f;
							if v596 {
								let v647 = (v630 != 0u);
								var v648 = 0u;
								var v649 = 1f;
								var v650 = 0f;
								var v651 = 0f;
								var v652 = 0f;
								var v653 = 0f;
								var v654 = 0f;
								var v655 = 0f;
								var v656 = 0u;
								var v657 = 0f;
								var v658 = 0f;
								var v659 = 0f;
								var v660 = f32();
								var v661 = f32();
								var v662 = f32();
								var v663 = u32();
								var v664 = f32();
								var v665 = f32();
								var v666 = f32();
								var v667 = f32();
								var v668 = f32();
								var v669 = f32();
								var v670 = f32();
								loop {
									let v671 = v648;
									let v672 = v649;
									let v673 = v650;
									let v674 = v651;
									let v675 = v652;
									let v676 = v653;
									let v677 = v654;
									let v678 = v655;
									let v679 = v656;
									let v680 = v657;
									let v681 = v658;
									let v682 = v659;
									let v683 = v582 + (v671 * v581) * 2u;
									let v684 = contacts_[v683];
									let v685 = bitcast<f32>(v684.x);
									let v686 = bitcast<f32>(v684.y);
									let v687 = bitcast<f32>(v684.z);
									let v688 = bitcast<f32>(v684.w);
									let v689 = contacts_[v683 + 1u];
									let v690 = bitcast<f32>(v689.x);
									let v691 = bitcast<f32>(v689.y);
									let v692 = bitcast<f32>(v689.z);
									var v693 = v682;
									var v694 = v681;
									var v695 = v680;
									var v696 = v679;
									var v697 = v678;
									var v698 = v677;
									var v699 = v676;
									var v700 = v675;
									var v701 = v674;
									var v702 = v673;
									var v703 = v672;
									if v647 {
										var v704 = 0u;
										var v705 = v672;
										var v706 = v673;
										var v707 = v674;
										var v708 = v675;
										var v709 = v676;
										var v710 = v677;
										var v711 = v678;
										var v712 = v679;
										var v713 = v680;
										var v714 = v681;
										var v715 = v682;
										var v716 = f32();
										var v717 = f32();
										var v718 = f32();
										var v719 = u32();
										var v720 = f32();
										var v721 = f32();
										var v722 = f32();
										var v723 = f32();
										var v724 = f32();
										var v725 = f32();
										var v726 = f32();
										loop {
											let v727 = v704;
											let v728 = v705;
											let v729 = v706;
											let v730 = v707;
											let v731 = v708;
											let v732 = v709;
											let v733 = v710;
											let v734 = v711;
											let v735 = v712;
											let v736 = v713;
											let v737 = v714;
											let v738 = v715;
											let v739 = v632 + (v727 * v631) * 2u;
											let v740 = contacts_[v739];
											let v741 = bitcast<f32>(v740.x);
											let v742 = bitcast<f32>(v740.y);
											let v743 = bitcast<f32>(v740.z);
											let v744 = bitcast<f32>(v740.w);
											let v745 = (((v685 * v741) + (v686 * v742)) + (v687 * v743));
											var v746 = v738;
											var v747 = v737;
											var v748 = v736;
											var v749 = v735;
											var v750 = v734;
											var v751 = v733;
											var v752 = v732;
											var v753 = v731;
											var v754 = v730;
											var v755 = v729;
											var v756 = v728;
											if ((!(((v688 + v744) + (((v627 * (v685 - v741)) + (v628 * (v686 - v742))) + (v629 * (v687 - v743)))) >= 0f)) & (!(min(v688, v744) <= 0f))) {
												let v757 = contacts_[v739 + 1u];
												var v758 = v728;
												var v759 = v729;
												var v760 = v730;
												var v761 = v731;
												var v762 = v732;
												var v763 = v733;
												var v764 = v734;
												var v765 = v735;
												var v766 = v736;
												var v767 = v737;
												var v768 = v738;
												if ((((v757.w ^ v689.w) & 4095u) == 0u) & (v745 < v728)) {
													v758 = v745;
													v759 = v685;
													v760 = v686;
													v761 = v687;
													v762 = v690;
													v763 = v691;
													v764 = v692;
													v765 = v689.w;
													v766 = v741;
													v767 = v742;
													v768 = v743;
												}
												v746 = v768;
												v747 = v767;
												v748 = v766;
												v749 = v765;
												v750 = v764;
												v751 = v763;
												v752 = v762;
												v753 = v761;
												v754 = v760;
												v755 = v759;
												v756 = v758;
											}
											let v769 = (v727 + 1u);
											if (v769 == v630) {
												v716 = v746;
												v717 = v747;
												v718 = v748;
												v719 = v749;
												v720 = v750;
												v721 = v751;
												v722 = v752;
												v723 = v753;
												v724 = v754;
												v725 = v755;
												v726 = v756;
												break;
											}
											else {
												v704 = v769;
												v705 = v756;
												v706 = v755;
												v707 = v754;
												v708 = v753;
												v709 = v752;
												v710 = v751;
												v711 = v750;
												v712 = v749;
												v713 = v748;
												v714 = v747;
												v715 = v746;
												continue;
											}
										}
										v693 = v716;
										v694 = v717;
										v695 = v718;
										v696 = v719;
										v697 = v720;
										v698 = v721;
										v699 = v722;
										v700 = v723;
										v701 = v724;
										v702 = v725;
										v703 = v726;
									}
									let v770 = (v671 + 1u);
									if (v770 == v580) {
										v660 = v693;
										v661 = v694;
										v662 = v695;
										v663 = v696;
										v664 = v697;
										v665 = v698;
										v666 = v699;
										v667 = v700;
										v668 = v701;
										v669 = v702;
										v670 = v703;
										break;
									}
									else {
										v648 = v770;
										v649 = v703;
										v650 = v702;
										v651 = v701;
										v652 = v700;
										v653 = v699;
										v654 = v698;
										v655 = v697;
										v656 = v696;
										v657 = v695;
										v658 = v694;
										v659 = v693;
										continue;
									}
								}
								v636 = v670;
								v637 = v669;
								v638 = v668;
								v639 = v667;
								v640 = v666;
								v641 = v665;
								v642 = v664;
								v643 = (v663 & 4095u);
								v644 = v662;
								v645 = v661;
								v646 = v660;
							}
							var v771 = v621;
							var v772 = v620;
							var v773 = v619;
							var v774 = v618;
							var v775 = v617;
							var v776 = v616;
							if (!(v636 >= (-0.05f))) {
								let v777 = min(max((((-0.05f) - v636) * 1.6666667f), 0f), 1f);
								let v778 = max((1f - (sqrt((((v627 * v627) + (v628 * v628)) + (v629 * v629))) / v587)), 0f);
								let v779 = (v644 - (v637 * v636));
								let v780 = (v645 - (v638 * v636));
								let v781 = (v646 - (v639 * v636));
								let v782 = ((v642 * v639) + ((v641 * v638) + (v640 * v637)));
								let v783 = ((v642 * v781) + ((v640 * v779) + (v641 * v780)));
								let v784 = (v782 * v782);
								let v785 = (1f - (v778 * 2f));
								let v786 = (v778 * v778);
								let v787 = ((v785 * ((v785 * ((v785 * ((v785 * ((v785 * ((v785 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v788 = ((v785 * ((v785 * ((v785 * ((v785 * ((v785 * ((v785 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
								let v789 = ((v786 * v788) * ((v777 * v777) * (-(3f - (v777 * 2f)))));
								let v790 = (v587 * (v587 * (((v778 * v786) * ((v785 * v787) + 1.4623327f)) * (((v777 * 6f) * (1f - v777)) * 1.6666667f))));
								let v791 = (((v779 * v784) + (v640 * v783)) * v790);
								let v792 = (((v780 * v784) + (v641 * v783)) * v790);
								let v793 = (((v781 * v784) + (v642 * v783)) * v790);
								let v794 = v50 + v624;
								let v795 = motion_[v794];
								let v796 = v56 + ((v795.w >> 24u) & 15u) * 5u;
								let v797 = bitcast<f32>(materials_[v796].x);
								let v798 = pressure_point_[v625];
								let v799 = bitcast<f32>(v798.w);
								let v800 = (v569 * ((v49 * v797) + (bitcast<f32>(materials_[v57].x) * (v799 * min(max(((v799 * 4f) + 3f), 0f), 1f)))));
								let v801 = ((v627 * v789) + v791);
								let v802 = ((v628 * v789) + v792);
								let v803 = ((v629 * v789) + v793);
								let v804 = (v621 + (v801 * v800));
								let v805 = (v620 + (v802 * v800));
								let v806 = (v619 + (v803 * v800));
								let v807 = (v569 * v797);
								let v808 = (v618 + (v801 * v807));
								let v809 = (v617 + (v802 * v807));
								let v810 = (v616 + (v803 * v807));
								let v811 = (bitcast<f32>(materials_[v57 + 1u].x) * (v571 * (-v800)));
								let v812 = (v791 * v811);
								let v813 = (v792 * v811);
								let v814 = (v793 * v811);
								let v815 = v599 + v643 * 27u;
								let v816 = colliders_[v815 + 24u];
								let v817 = bitcast<f32>(v816.z);
								if (!(v817 == 0f)) {
									if (!(((v814 * v814) + ((v812 * v812) + (v813 * v813))) == 0f)) {
										let v818 = colliders_[v815 + 21u];
										let v819 = colliders_[v815 + 22u];
										let v820 = (v45 - bitcast<f32>(v818.w));
										let v821 = (v46 - bitcast<f32>(v819.x));
										let v822 = (v47 - bitcast<f32>(v819.y));
										let v823 = (1f / v817);
										let v824 = (v823 * ((v813 * v822) - (v814 * v821)));
										let v825 = (v823 * ((v814 * v820) - (v812 * v822)));
										let v826 = (v823 * ((v812 * v821) - (v813 * v820)));
										let v827 = v600 * 2u + v643 * 31u;
										let v828 = wide_from_float(min(max((v812 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v829 = u32(atomicAdd(&impulse_sums_[v827 * 2u], i32(v828.x)));
										let v830 = (u32((v829 > (v828.x ^ 4294967295u))) + vec2u(v828.y >> 0u, 0u).x);
										if (v830 != 0u) {
											atomicAdd(&impulse_sums_[v827 * 2u + 1u], i32(v830));
										}
										let v831 = wide_from_float(min(max((v813 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v832 = u32(atomicAdd(&impulse_sums_[v827 * 2u + 2u], i32(v831.x)));
										let v833 = (u32((v832 > (v831.x ^ 4294967295u))) + vec2u(v831.y >> 0u, 0u).x);
										if (v833 != 0u) {
											atomicAdd(&impulse_sums_[v827 * 2u + 3u], i32(v833));
										}
										let v834 = wide_from_float(min(max((v814 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v835 = u32(atomicAdd(&impulse_sums_[v827 * 2u + 4u], i32(v834.x)));
										let v836 = (u32((v835 > (v834.x ^ 4294967295u))) + vec2u(v834.y >> 0u, 0u).x);
										if (v836 != 0u) {
											atomicAdd(&impulse_sums_[v827 * 2u + 5u], i32(v836));
										}
										let v837 = wide_from_float(min(max((v824 * 16777216f), (-1e+15f)), 1e+15f));
										let v838 = u32(atomicAdd(&impulse_sums_[v827 * 2u + 6u], i32(v837.x)));
										let v839 = (u32((v838 > (v837.x ^ 4294967295u))) + vec2u(v837.y >> 0u, 0u).x);
										if (v839 != 0u) {
											atomicAdd(&impulse_sums_[v827 * 2u + 7u], i32(v839));
										}
										let v840 = wide_from_float(min(max((v825 * 16777216f), (-1e+15f)), 1e+15f));
										let v841 = u32(atomicAdd(&impulse_sums_[v827 * 2u + 8u], i32(v840.x)));
										let v842 = (u32((v841 > (v840.x ^ 4294967295u))) + vec2u(v840.y >> 0u, 0u).x);
										if (v842 != 0u) {
											atomicAdd(&impulse_sums_[v827 * 2u + 9u], i32(v842));
										}
										let v843 = wide_from_float(min(max((v826 * 16777216f), (-1e+15f)), 1e+15f));
										let v844 = u32(atomicAdd(&impulse_sums_[v827 * 2u + 10u], i32(v843.x)));
										let v845 = (u32((v844 > (v843.x ^ 4294967295u))) + vec2u(v843.y >> 0u, 0u).x);
										if (v845 != 0u) {
											atomicAdd(&impulse_sums_[v827 * 2u + 11u], i32(v845));
										}
									}
								}
								v771 = v804;
								v772 = v805;
								v773 = v806;
								v774 = v808;
								v775 = v809;
								v776 = v810;
							}
							let v846 = (v615 + 1u);
							let v847 = neighbor_count_[v73];
							if (!((v847 != 4294967295u) & (v847 > v846))) {
								v609 = v771;
								v610 = v772;
								v611 = v773;
								v612 = v774;
								v613 = v775;
								v614 = v776;
								break;
							}
							else {
								v602 = v846;
								v603 = v776;
								v604 = v775;
								v605 = v774;
								v606 = v773;
								v607 = v772;
								v608 = v771;
								continue;
							}
						}
						let v848 = stack[0u];
						v589 = v614;
						v590 = v613;
						v591 = v612;
						v592 = v611;
						v593 = v610;
						v594 = v609;
						v595 = v848;
					}
					v573 = v589;
					v574 = v590;
					v575 = v591;
					v576 = v592;
					v577 = v593;
					v578 = v594;
					v579 = v595;
				}
				let v849 = bitcast<f32>(materials_[v57].x);
				let v850 = 0u * 0x01010101u;
				local1[0u] = v850;
				local1[1u] = v850;
				local1[2u] = v850;
				local1[3u] = v850;
				local1[4u] = v850;
				local1[5u] = v850;
				local1[6u] = v850;
				local1[7u] = v850;
				let v851 = 0u * 0x01010101u;
				local0[0u] = v851;
				local0[1u] = v851;
				local0[2u] = v851;
				local0[3u] = v851;
				local0[4u] = v851;
				local0[5u] = v851;
				local0[6u] = v851;
				local0[7u] = v851;
				let v852 = (v579 != 0u);
				var v853 = 0f;
				var v854 = 0f;
				var v855 = 0f;
				var v856 = 0f;
				var v857 = 0f;
				var v858 = 0f;
				if v852 {
					let v859 = (v37 * 6.4f);
					let v860 = (v859 * v859);
					let v861 = (v37 * 4.6f);
					let v862 = (1f / v861);
					let v863 = (signature_[13u].x != 0u);
					let v864 = v75 + v34;
					let v865 = signature_[17u].x;
					let v866 = signature_[20u].z;
					let v867 = v866 + v865;
					let v868 = (v49 * 2f);
					var v869 = 0f;
					var v870 = 0f;
					var v871 = 0f;
					var v872 = 0f;
					var v873 = 1u;
					var v874 = 0f;
					var v875 = 0f;
					var v876 = f32();
					var v877 = f32();
					var v878 = f32();
					var v879 = f32();
					var v880 = f32();
					var v881 = f32();
					loop {
						let v882 = v869;
						let v883 = v870;
						let v884 = v871;
						let v885 = v872;
						let v886 = v873;
						let v887 = v874;
						let v888 = v875;
						let v889 = countTrailingZeros(v886);
						let v890 = (v886 != 0u);
						var v891 = 0f;
						var v892 = v889;
						var v893 = 0f;
						var v894 = 0f;
						var v895 = 0f;
						var v896 = 0f;
						var v897 = 1f;
						if v890 {
							var v898 = v886;
							var v899 = 1f;
							var v900 = 0f;
							var v901 = 0f;
							var v902 = 0f;
							var v903 = 0f;
							var v904 = v889;
							var v905 = 0f;
							var v906 = f32();
							var v907 = u32();
							var v908 = f32();
							var v909 = f32();
							var v910 = f32();
							var v911 = f32();
							var v912 = f32();
							loop {
								let v913 = v898;
								let v914 = v899;
								let v915 = v900;
								let v916 = v901;
								let v917 = v902;
								let v918 = v903;
								let v919 = v904;
								let v920 = v905;
								let v921 = countTrailingZeros(v913);
								let v922 = v921 * 2u;
								let v923 = stack[v922 * 4u + 1u];
								let v924 = bitcast<f32>(v923);
								let v925 = stack[v922 * 4u + 2u];
								let v926 = bitcast<f32>(v925);
								let v927 = stack[v922 * 4u + 3u];
								let v928 = bitcast<f32>(v927);
								let v929 = stack[v922 * 4u + 4u];
								let v930 = stack[v922 * 4u + 5u];
								let v931 = bitcast<f32>(v930);
								let v932 = stack[v922 * 4u + 6u];
								let v933 = stack[v922 * 4u + 8u];
								let v934 = bitcast<f32>(v933);
								let v935 = max(bitcast<f32>(v929), 0f);
								let v936 = (1u << v921);
								var v937 = v935;
								var v938 = v914;
								if (v936 != v886) {
									var v939 = (v936 ^ v886);
									var v940 = v935;
									var v941 = v914;
									var v942 = f32();
									var v943 = f32();
									loop {
										let v944 = v939;
										let v945 = v940;
										let v946 = v941;
										let v947 = countTrailingZeros(v944);
										let v948 = v947 * 2u;
										let v949 = stack[v948 * 4u + 1u];
										let v950 = stack[v948 * 4u + 2u];
										let v951 = stack[v948 * 4u + 3u];
										let v952 = stack[v948 * 4u + 4u];
										let v953 = max((-(((v924 * bitcast<f32>(v949)) + (v926 * bitcast<f32>(v950))) + (v928 * bitcast<f32>(v951)))), 0f);
										let v954 = (v945 + (max(bitcast<f32>(v952), 0f) * v953));
										let v955 = select(v946, (v946 * (v953 + 1f)), (v947 > v921));
										let v956 = ((v944 + 4294967295u) & v944);
										if (v956 == 0u) {
											v942 = v954;
											v943 = v955;
											break;
										}
										else {
											v939 = v956;
											v940 = v954;
											v941 = v955;
											continue;
										}
									}
									v937 = v942;
									v938 = v943;
								}
								let v957 = (v931 * v938);
								let v958 = (v937 * 4f);
								let v959 = (v915 + (v935 * v958));
								let v960 = (v916 + (v924 * v958));
								let v961 = (v917 + (v926 * v958));
								let v962 = (v918 + (v928 * v958));
								var v963 = true;
								if (v913 != v886) {
									let v964 = v919 * 2u;
									let v965 = stack[v964 * 4u + 8u];
									let v966 = bitcast<f32>(v965);
									var v967 = bool();
									var v968 = true;
									if (v934 == v966) {
										let v969 = stack[v964 * 4u + 6u];
										var v970 = bool();
										var v971 = true;
										if (v932 != v969) {
											v970 = (v932 < v969);
											v971 = false;
										}
										var v972 = v970;
										if v971 {
											let v973 = stack[v964 * 4u + 1u];
											let v974 = stack[v964 * 4u + 2u];
											let v975 = stack[v964 * 4u + 3u];
											v972 = (((((v924 - bitcast<f32>(v973)) * 0.31f) - (v926 - bitcast<f32>(v974))) + ((v928 - bitcast<f32>(v975)) * 0.57f)) > 0f);
										}
										v967 = v972;
										v968 = false;
									}
									var v976 = v967;
									if v968 {
										v976 = (v934 < v966);
									}
									v963 = v976;
								}
								var v977 = v920;
								var v978 = v919;
								if v963 {
									v977 = v958;
									v978 = v921;
								}
								let v979 = ((v913 + 4294967295u) & v913);
								if (v979 == 0u) {
									v906 = v977;
									v907 = v978;
									v908 = v957;
									v909 = v959;
									v910 = v960;
									v911 = v961;
									v912 = v962;
									break;
								}
								else {
									v898 = v979;
									v899 = v957;
									v900 = v959;
									v901 = v960;
									v902 = v961;
									v903 = v962;
									v904 = v978;
									v905 = v977;
									continue;
								}
							}
							v891 = v906;
							v892 = v907;
							v893 = v912;
							v894 = v911;
							v895 = v910;
							v896 = v909;
							v897 = v908;
						}
						var v980 = v887;
						var v981 = v888;
						var v982 = v885;
						var v983 = v884;
						var v984 = v883;
						var v985 = v882;
						if ((v897 > 0.01f) & (v896 < v860)) {
							let v986 = v892 * 2u;
							let v987 = stack[v986 * 4u + 1u];
							let v988 = bitcast<f32>(v987);
							let v989 = stack[v986 * 4u + 2u];
							let v990 = bitcast<f32>(v989);
							let v991 = stack[v986 * 4u + 3u];
							let v992 = bitcast<f32>(v991);
							let v993 = stack[v986 * 4u + 4u];
							let v994 = bitcast<f32>(v993);
							let v995 = neighbor_count_[v73];
							let v996 = select(v995, 0u, (v995 == 4294967295u));
							var v997 = 0f;
							var v998 = 0f;
							var v999 = 0f;
							var v1000 = 0f;
							var v1001 = 0f;
							var v1002 = 0f;
							var v1003 = 0f;
							var v1004 = 0f;
							var v1005 = 0f;
							var v1006 = 0f;
							if (v996 != 0u) {
								let v1007 = neighbors_[v864 * 4u + 3u];
								let v1008 = neighbors_[v864 * 4u + 2u];
								let v1009 = neighbors_[v864 * 4u + 1u];
								let v1010 = neighbors_[v864 * 4u];
								let v1011 = stack[v986 * 4u + 7u];
								let v1012 = ((v1011 & 2097152u) != 0u);
								let v1013 = (v886 == 1u);
								var v1014 = v1007;
								var v1015 = v1008;
								var v1016 = v1009;
								var v1017 = v1010;
								var v1018 = 0u;
								var v1019 = 0f;
								var v1020 = 0f;
								var v1021 = 0f;
								var v1022 = 0f;
								var v1023 = 0f;
								var v1024 = 0f;
								var v1025 = 0f;
								var v1026 = 0f;
								var v1027 = 0f;
								var v1028 = 0f;
								var v1029 = f32();
								var v1030 = f32();
								var v1031 = f32();
								var v1032 = f32();
								var v1033 = f32();
								var v1034 = f32();
								var v1035 = f32();
								var v1036 = f32();
								var v1037 = f32();
								var v1038 = f32();
								loop {
									let v1039 = v1014;
									let v1040 = v1015;
									let v1041 = v1016;
									let v1042 = v1017;
									let v1043 = v1018;
									let v1044 = v1019;
									let v1045 = v1020;
									let v1046 = v1021;
									let v1047 = v1022;
									let v1048 = v1023;
									let v1049 = v1024;
									let v1050 = v1025;
									let v1051 = v1026;
									let v1052 = v1027;
									let v1053 = v1028;
									let v1054 = (v1043 + 4u);
									let v1055 = (v1054 < v996);
									let v1056 = (!v1055);
									var v1057 = v1042;
									var v1058 = v1041;
									var v1059 = v1040;
									var v1060 = v1039;
									if v1055 {
										let v1061 = v864 + (((v1043 >> 2u) + 1u) * v865);
										let v1062 = neighbors_[v1061 * 4u];
										let v1063 = neighbors_[v1061 * 4u + 1u];
										let v1064 = neighbors_[v1061 * 4u + 2u];
										let v1065 = neighbors_[v1061 * 4u + 3u];
										v1057 = v1062;
										v1058 = v1063;
										v1059 = v1064;
										v1060 = v1065;
									}
									let v1066 = v42 + v1042;
									let v1067 = pressure_point_[v1066];
									let v1068 = bitcast<f32>(v1067.w);
									let v1069 = (bitcast<f32>(v1067.x) - v45);
									let v1070 = (bitcast<f32>(v1067.y) - v46);
									let v1071 = (bitcast<f32>(v1067.z) - v47);
									let v1072 = (v896 + (((v1069 * (v895 + v1069)) + (v1070 * (v894 + v1070))) + (v1071 * (v893 + v1071))));
									var v1073 = f32();
									var v1074 = f32();
									var v1075 = f32();
									var v1076 = f32();
									var v1077 = f32();
									var v1078 = f32();
									var v1079 = f32();
									var v1080 = f32();
									var v1081 = f32();
									var v1082 = f32();
									var v1083 = true;
									if v863 {
										let v1084 = v866 + v1042;
										let v1085 = nearest_walls_[v1084];
										let v1086 = bitcast<f32>(v1085.x);
										let v1087 = bitcast<f32>(v1085.y);
										let v1088 = bitcast<f32>(v1085.z);
										let v1089 = bitcast<f32>(v1085.w);
										let v1090 = v867 + v1042;
										let v1091 = nearest_walls_[v1090];
										let v1092 = bitcast<f32>(v1091.x);
										let v1093 = bitcast<f32>(v1091.y);
										let v1094 = bitcast<f32>(v1091.z);
										let v1095 = bitcast<f32>(v1091.w);
										let v1096 = (v994 + (((v988 * v1069) + (v990 * v1070)) + (v992 * v1071)));
										let v1097 = (((v988 * v1086) + (v990 * v1087)) + (v992 * v1088));
										var v1098 = v1097;
										if v1012 {
											v1098 = max(v1097, ((min(max((((((v1086 * v1086) + (v1087 * v1087)) + (v1088 * v1088)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1099 = (v1089 - v1096);
										let v1100 = (((v988 * v1092) + (v990 * v1093)) + (v992 * v1094));
										var v1101 = v1100;
										if v1012 {
											v1101 = max(v1100, ((min(max((((((v1092 * v1092) + (v1093 * v1093)) + (v1094 * v1094)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1102 = max(v1098, v1101);
										let v1103 = min(max(((v1102 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1104 = (v1099 + (v1103 * ((v1095 - v1089) * min(max(((v1102 - v1098) * 1e+20f), 0f), 1f))));
										let v1105 = max(v1104, (v1103 * v1104));
										var v1106 = v1053;
										var v1107 = v1052;
										var v1108 = v1051;
										var v1109 = v1050;
										var v1110 = v1049;
										var v1111 = v1048;
										var v1112 = v1047;
										var v1113 = v1046;
										var v1114 = v1045;
										var v1115 = v1044;
										var v1116 = 0f;
										if v1013 {
											let v1117 = (min(max(((v1098 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1105 - v1099) * 1e+20f), 0f), 1f));
											var v1118 = v1044;
											var v1119 = v1045;
											var v1120 = v1046;
											var v1121 = v1047;
											var v1122 = v1048;
											var v1123 = v1049;
											var v1124 = v1050;
											var v1125 = v1051;
											var v1126 = v1052;
											var v1127 = v1053;
											if (v1117 > 0f) {
												let v1128 = max((1f - (v862 * sqrt(max((v1072 + (v891 * v1099)), 0f)))), 0f);
												let v1129 = (1f - (v1128 * 2f));
												let v1130 = ((v1129 * ((v1129 * ((v1129 * ((v1129 * ((v1129 * ((v1129 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1131 = (((v1128 * v1128) * v1130) * v1117);
												let v1132 = v50 + v1042;
												let v1133 = motion_[v1132];
												let v1134 = v56 + ((v1133.w >> 24u) & 15u) * 5u;
												let v1135 = (v1131 * bitcast<f32>(materials_[v1134].x));
												let v1136 = (((v849 * (v1068 * min(max(((v1068 * 4f) + 3f), 0f), 1f))) * v1131) + (v49 * v1135));
												v1118 = (v1044 + (v1099 * v1135));
												v1119 = (v1045 + (v1071 * v1135));
												v1120 = (v1046 + (v1070 * v1135));
												v1121 = (v1047 + (v1069 * v1135));
												v1122 = (v1048 + v1135);
												v1123 = (v1049 + v1136);
												v1124 = (v1050 + (v1099 * v1136));
												v1125 = (v1051 + (v1071 * v1136));
												v1126 = (v1052 + (v1070 * v1136));
												v1127 = (v1053 + (v1069 * v1136));
											}
											v1106 = v1127;
											v1107 = v1126;
											v1108 = v1125;
											v1109 = v1124;
											v1110 = v1123;
											v1111 = v1122;
											v1112 = v1121;
											v1113 = v1120;
											v1114 = v1119;
											v1115 = v1118;
											v1116 = v1117;
										}
										let v1137 = max((1f - (v862 * sqrt(max((v1072 + (v891 * v1105)), 0f)))), 0f);
										let v1138 = (1f - (v1137 * 2f));
										let v1139 = ((v1138 * ((v1138 * ((v1138 * ((v1138 * ((v1138 * ((v1138 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1140 = (((v1137 * v1137) * v1139) * (1f - v1116));
										let v1141 = v50 + v1042;
										let v1142 = motion_[v1141];
										let v1143 = v56 + ((v1142.w >> 24u) & 15u) * 5u;
										let v1144 = (v1140 * bitcast<f32>(materials_[v1143].x));
										let v1145 = (((v849 * (v1068 * min(max(((v1068 * 4f) + 3f), 0f), 1f))) * v1140) + (v49 * v1144));
										v1073 = (v1115 + (v1105 * v1144));
										v1074 = (v1114 + (v1071 * v1144));
										v1075 = (v1113 + (v1070 * v1144));
										v1076 = (v1112 + (v1069 * v1144));
										v1077 = (v1111 + v1144);
										v1078 = (v1110 + v1145);
										v1079 = (v1109 + (v1105 * v1145));
										v1080 = (v1108 + (v1071 * v1145));
										v1081 = (v1107 + (v1070 * v1145));
										v1082 = (v1106 + (v1069 * v1145));
										v1083 = false;
									}
									var v1146 = v1082;
									var v1147 = v1081;
									var v1148 = v1080;
									var v1149 = v1079;
									var v1150 = v1078;
									var v1151 = v1077;
									var v1152 = v1076;
									var v1153 = v1075;
									var v1154 = v1074;
									var v1155 = v1073;
									if v1083 {
										let v1156 = max((1f - (v862 * sqrt(max((v1072 + 0f), 0f)))), 0f);
										let v1157 = (1f - (v1156 * 2f));
										let v1158 = ((v1157 * ((v1157 * ((v1157 * ((v1157 * ((v1157 * ((v1157 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1159 = ((v1156 * v1156) * v1158);
										let v1160 = v50 + v1042;
										let v1161 = motion_[v1160];
										let v1162 = v56 + ((v1161.w >> 24u) & 15u) * 5u;
										let v1163 = (v1159 * bitcast<f32>(materials_[v1162].x));
										let v1164 = (((v849 * (v1068 * min(max(((v1068 * 4f) + 3f), 0f), 1f))) * v1159) + (v49 * v1163));
										v1146 = (v1053 + (v1069 * v1164));
										v1147 = (v1052 + (v1070 * v1164));
										v1148 = (v1051 + (v1071 * v1164));
										v1149 = (v1050 + (v1164 * 0f));
										v1150 = (v1049 + v1164);
										v1151 = (v1048 + v1163);
										v1152 = (v1047 + (v1069 * v1163));
										v1153 = (v1046 + (v1070 * v1163));
										v1154 = (v1045 + (v1071 * v1163));
										v1155 = (v1044 + (v1163 * 0f));
									}
									let v1165 = v42 + v1041;
									let v1166 = pressure_point_[v1165];
									let v1167 = bitcast<f32>(v1166.w);
									let v1168 = (bitcast<f32>(v1166.x) - v45);
									let v1169 = (bitcast<f32>(v1166.y) - v46);
									let v1170 = (bitcast<f32>(v1166.z) - v47);
									let v1171 = (v896 + (((v1168 * (v895 + v1168)) + (v1169 * (v894 + v1169))) + (v1170 * (v893 + v1170))));
									var v1172 = f32();
									var v1173 = f32();
									var v1174 = f32();
									var v1175 = f32();
									var v1176 = f32();
									var v1177 = f32();
									var v1178 = f32();
									var v1179 = f32();
									var v1180 = f32();
									var v1181 = f32();
									var v1182 = true;
									if v863 {
										let v1183 = v866 + v1041;
										let v1184 = nearest_walls_[v1183];
										let v1185 = bitcast<f32>(v1184.x);
										let v1186 = bitcast<f32>(v1184.y);
										let v1187 = bitcast<f32>(v1184.z);
										let v1188 = bitcast<f32>(v1184.w);
										let v1189 = v867 + v1041;
										let v1190 = nearest_walls_[v1189];
										let v1191 = bitcast<f32>(v1190.x);
										let v1192 = bitcast<f32>(v1190.y);
										let v1193 = bitcast<f32>(v1190.z);
										let v1194 = bitcast<f32>(v1190.w);
										let v1195 = (v994 + (((v988 * v1168) + (v990 * v1169)) + (v992 * v1170)));
										let v1196 = (((v988 * v1185) + (v990 * v1186)) + (v992 * v1187));
										var v1197 = v1196;
										if v1012 {
											v1197 = max(v1196, ((min(max((((((v1185 * v1185) + (v1186 * v1186)) + (v1187 * v1187)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1198 = (v1188 - v1195);
										let v1199 = (((v988 * v1191) + (v990 * v1192)) + (v992 * v1193));
										var v1200 = v1199;
										if v1012 {
											v1200 = max(v1199, ((min(max((((((v1191 * v1191) + (v1192 * v1192)) + (v1193 * v1193)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1201 = max(v1197, v1200);
										let v1202 = min(max(((v1201 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1203 = (v1198 + (v1202 * ((v1194 - v1188) * min(max(((v1201 - v1197) * 1e+20f), 0f), 1f))));
										let v1204 = max(v1203, (v1202 * v1203));
										var v1205 = v1146;
										var v1206 = v1147;
										var v1207 = v1148;
										var v1208 = v1149;
										var v1209 = v1150;
										var v1210 = v1151;
										var v1211 = v1152;
										var v1212 = v1153;
										var v1213 = v1154;
										var v1214 = v1155;
										var v1215 = 0f;
										if v1013 {
											let v1216 = (min(max(((v1197 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1204 - v1198) * 1e+20f), 0f), 1f));
											var v1217 = v1155;
											var v1218 = v1154;
											var v1219 = v1153;
											var v1220 = v1152;
											var v1221 = v1151;
											var v1222 = v1150;
											var v1223 = v1149;
											var v1224 = v1148;
											var v1225 = v1147;
											var v1226 = v1146;
											if (v1216 > 0f) {
												let v1227 = max((1f - (v862 * sqrt(max((v1171 + (v891 * v1198)), 0f)))), 0f);
												let v1228 = (1f - (v1227 * 2f));
												let v1229 = ((v1228 * ((v1228 * ((v1228 * ((v1228 * ((v1228 * ((v1228 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1230 = (((v1227 * v1227) * v1229) * v1216);
												let v1231 = v50 + v1041;
												let v1232 = motion_[v1231];
												let v1233 = v56 + ((v1232.w >> 24u) & 15u) * 5u;
												let v1234 = (v1230 * bitcast<f32>(materials_[v1233].x));
												let v1235 = (((v849 * (v1167 * min(max(((v1167 * 4f) + 3f), 0f), 1f))) * v1230) + (v49 * v1234));
												v1217 = (v1155 + (v1198 * v1234));
												v1218 = (v1154 + (v1170 * v1234));
												v1219 = (v1153 + (v1169 * v1234));
												v1220 = (v1152 + (v1168 * v1234));
												v1221 = (v1151 + v1234);
												v1222 = (v1150 + v1235);
												v1223 = (v1149 + (v1198 * v1235));
												v1224 = (v1148 + (v1170 * v1235));
												v1225 = (v1147 + (v1169 * v1235));
												v1226 = (v1146 + (v1168 * v1235));
											}
											v1205 = v1226;
											v1206 = v1225;
											v1207 = v1224;
											v1208 = v1223;
											v1209 = v1222;
											v1210 = v1221;
											v1211 = v1220;
											v1212 = v1219;
											v1213 = v1218;
											v1214 = v1217;
											v1215 = v1216;
										}
										let v1236 = max((1f - (v862 * sqrt(max((v1171 + (v891 * v1204)), 0f)))), 0f);
										let v1237 = (1f - (v1236 * 2f));
										let v1238 = ((v1237 * ((v1237 * ((v1237 * ((v1237 * ((v1237 * ((v1237 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1239 = (((v1236 * v1236) * v1238) * (1f - v1215));
										let v1240 = v50 + v1041;
										let v1241 = motion_[v1240];
										let v1242 = v56 + ((v1241.w >> 24u) & 15u) * 5u;
										let v1243 = (v1239 * bitcast<f32>(materials_[v1242].x));
										let v1244 = (((v849 * (v1167 * min(max(((v1167 * 4f) + 3f), 0f), 1f))) * v1239) + (v49 * v1243));
										v1172 = (v1214 + (v1204 * v1243));
										v1173 = (v1213 + (v1170 * v1243));
										v1174 = (v1212 + (v1169 * v1243));
										v1175 = (v1211 + (v1168 * v1243));
										v1176 = (v1210 + v1243);
										v1177 = (v1209 + v1244);
										v1178 = (v1208 + (v1204 * v1244));
										v1179 = (v1207 + (v1170 * v1244));
										v1180 = (v1206 + (v1169 * v1244));
										v1181 = (v1205 + (v1168 * v1244));
										v1182 = false;
									}
									var v1245 = v1181;
									var v1246 = v1180;
									var v1247 = v1179;
									var v1248 = v1178;
									var v1249 = v1177;
									var v1250 = v1176;
									var v1251 = v1175;
									var v1252 = v1174;
									var v1253 = v1173;
									var v1254 = v1172;
									if v1182 {
										let v1255 = max((1f - (v862 * sqrt(max((v1171 + 0f), 0f)))), 0f);
										let v1256 = (1f - (v1255 * 2f));
										let v1257 = ((v1256 * ((v1256 * ((v1256 * ((v1256 * ((v1256 * ((v1256 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1258 = ((v1255 * v1255) * v1257);
										let v1259 = v50 + v1041;
										let v1260 = motion_[v1259];
										let v1261 = v56 + ((v1260.w >> 24u) & 15u) * 5u;
										let v1262 = (v1258 * bitcast<f32>(materials_[v1261].x));
										let v1263 = (((v849 * (v1167 * min(max(((v1167 * 4f) + 3f), 0f), 1f))) * v1258) + (v49 * v1262));
										v1245 = (v1146 + (v1168 * v1263));
										v1246 = (v1147 + (v1169 * v1263));
										v1247 = (v1148 + (v1170 * v1263));
										v1248 = (v1149 + (v1263 * 0f));
										v1249 = (v1150 + v1263);
										v1250 = (v1151 + v1262);
										v1251 = (v1152 + (v1168 * v1262));
										v1252 = (v1153 + (v1169 * v1262));
										v1253 = (v1154 + (v1170 * v1262));
										v1254 = (v1155 + (v1262 * 0f));
									}
									let v1264 = v42 + v1040;
									let v1265 = pressure_point_[v1264];
									let v1266 = bitcast<f32>(v1265.w);
									let v1267 = (bitcast<f32>(v1265.x) - v45);
									let v1268 = (bitcast<f32>(v1265.y) - v46);
									let v1269 = (bitcast<f32>(v1265.z) - v47);
									let v1270 = (v896 + (((v1267 * (v895 + v1267)) + (v1268 * (v894 + v1268))) + (v1269 * (v893 + v1269))));
									var v1271 = f32();
									var v1272 = f32();
									var v1273 = f32();
									var v1274 = f32();
									var v1275 = f32();
									var v1276 = f32();
									var v1277 = f32();
									var v1278 = f32();
									var v1279 = f32();
									var v1280 = f32();
									var v1281 = true;
									if v863 {
										let v1282 = v866 + v1040;
										let v1283 = nearest_walls_[v1282];
										let v1284 = bitcast<f32>(v1283.x);
										let v1285 = bitcast<f32>(v1283.y);
										let v1286 = bitcast<f32>(v1283.z);
										let v1287 = bitcast<f32>(v1283.w);
										let v1288 = v867 + v1040;
										let v1289 = nearest_walls_[v1288];
										let v1290 = bitcast<f32>(v1289.x);
										let v1291 = bitcast<f32>(v1289.y);
										let v1292 = bitcast<f32>(v1289.z);
										let v1293 = bitcast<f32>(v1289.w);
										let v1294 = (v994 + (((v988 * v1267) + (v990 * v1268)) + (v992 * v1269)));
										let v1295 = (((v988 * v1284) + (v990 * v1285)) + (v992 * v1286));
										var v1296 = v1295;
										if v1012 {
											v1296 = max(v1295, ((min(max((((((v1284 * v1284) + (v1285 * v1285)) + (v1286 * v1286)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1297 = (v1287 - v1294);
										let v1298 = (((v988 * v1290) + (v990 * v1291)) + (v992 * v1292));
										var v1299 = v1298;
										if v1012 {
											v1299 = max(v1298, ((min(max((((((v1290 * v1290) + (v1291 * v1291)) + (v1292 * v1292)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1300 = max(v1296, v1299);
										let v1301 = min(max(((v1300 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1302 = (v1297 + (v1301 * ((v1293 - v1287) * min(max(((v1300 - v1296) * 1e+20f), 0f), 1f))));
										let v1303 = max(v1302, (v1301 * v1302));
										var v1304 = v1245;
										var v1305 = v1246;
										var v1306 = v1247;
										var v1307 = v1248;
										var v1308 = v1249;
										var v1309 = v1250;
										var v1310 = v1251;
										var v1311 = v1252;
										var v1312 = v1253;
										var v1313 = v1254;
										var v1314 = 0f;
										if v1013 {
											let v1315 = (min(max(((v1296 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1303 - v1297) * 1e+20f), 0f), 1f));
											var v1316 = v1254;
											var v1317 = v1253;
											var v1318 = v1252;
											var v1319 = v1251;
											var v1320 = v1250;
											var v1321 = v1249;
											var v1322 = v1248;
											var v1323 = v1247;
											var v1324 = v1246;
											var v1325 = v1245;
											if (v1315 > 0f) {
												let v1326 = max((1f - (v862 * sqrt(max((v1270 + (v891 * v1297)), 0f)))), 0f);
												let v1327 = (1f - (v1326 * 2f));
												let v1328 = ((v1327 * ((v1327 * ((v1327 * ((v1327 * ((v1327 * ((v1327 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1329 = (((v1326 * v1326) * v1328) * v1315);
												let v1330 = v50 + v1040;
												let v1331 = motion_[v1330];
												let v1332 = v56 + ((v1331.w >> 24u) & 15u) * 5u;
												let v1333 = (v1329 * bitcast<f32>(materials_[v1332].x));
												let v1334 = (((v849 * (v1266 * min(max(((v1266 * 4f) + 3f), 0f), 1f))) * v1329) + (v49 * v1333));
												v1316 = (v1254 + (v1297 * v1333));
												v1317 = (v1253 + (v1269 * v1333));
												v1318 = (v1252 + (v1268 * v1333));
												v1319 = (v1251 + (v1267 * v1333));
												v1320 = (v1250 + v1333);
												v1321 = (v1249 + v1334);
												v1322 = (v1248 + (v1297 * v1334));
												v1323 = (v1247 + (v1269 * v1334));
												v1324 = (v1246 + (v1268 * v1334));
												v1325 = (v1245 + (v1267 * v1334));
											}
											v1304 = v1325;
											v1305 = v1324;
											v1306 = v1323;
											v1307 = v1322;
											v1308 = v1321;
											v1309 = v1320;
											v1310 = v1319;
											v1311 = v1318;
											v1312 = v1317;
											v1313 = v1316;
											v1314 = v1315;
										}
										let v1335 = max((1f - (v862 * sqrt(max((v1270 + (v891 * v1303)), 0f)))), 0f);
										let v1336 = (1f - (v1335 * 2f));
										let v1337 = ((v1336 * ((v1336 * ((v1336 * ((v1336 * ((v1336 * ((v1336 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1338 = (((v1335 * v1335) * v1337) * (1f - v1314));
										let v1339 = v50 + v1040;
										let v1340 = motion_[v1339];
										let v1341 = v56 + ((v1340.w >> 24u) & 15u) * 5u;
										let v1342 = (v1338 * bitcast<f32>(materials_[v1341].x));
										let v1343 = (((v849 * (v1266 * min(max(((v1266 * 4f) + 3f), 0f), 1f))) * v1338) + (v49 * v1342));
										v1271 = (v1313 + (v1303 * v1342));
										v1272 = (v1312 + (v1269 * v1342));
										v1273 = (v1311 + (v1268 * v1342));
										v1274 = (v1310 + (v1267 * v1342));
										v1275 = (v1309 + v1342);
										v1276 = (v1308 + v1343);
										v1277 = (v1307 + (v1303 * v1343));
										v1278 = (v1306 + (v1269 * v1343));
										v1279 = (v1305 + (v1268 * v1343));
										v1280 = (v1304 + (v1267 * v1343));
										v1281 = false;
									}
									var v1344 = v1280;
									var v1345 = v1279;
									var v1346 = v1278;
									var v1347 = v1277;
									var v1348 = v1276;
									var v1349 = v1275;
									var v1350 = v1274;
									var v1351 = v1273;
									var v1352 = v1272;
									var v1353 = v1271;
									if v1281 {
										let v1354 = max((1f - (v862 * sqrt(max((v1270 + 0f), 0f)))), 0f);
										let v1355 = (1f - (v1354 * 2f));
										let v1356 = ((v1355 * ((v1355 * ((v1355 * ((v1355 * ((v1355 * ((v1355 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1357 = ((v1354 * v1354) * v1356);
										let v1358 = v50 + v1040;
										let v1359 = motion_[v1358];
										let v1360 = v56 + ((v1359.w >> 24u) & 15u) * 5u;
										let v1361 = (v1357 * bitcast<f32>(materials_[v1360].x));
										let v1362 = (((v849 * (v1266 * min(max(((v1266 * 4f) + 3f), 0f), 1f))) * v1357) + (v49 * v1361));
										v1344 = (v1245 + (v1267 * v1362));
										v1345 = (v1246 + (v1268 * v1362));
										v1346 = (v1247 + (v1269 * v1362));
										v1347 = (v1248 + (v1362 * 0f));
										v1348 = (v1249 + v1362);
										v1349 = (v1250 + v1361);
										v1350 = (v1251 + (v1267 * v1361));
										v1351 = (v1252 + (v1268 * v1361));
										v1352 = (v1253 + (v1269 * v1361));
										v1353 = (v1254 + (v1361 * 0f));
									}
									let v1363 = v42 + v1039;
									let v1364 = pressure_point_[v1363];
									let v1365 = bitcast<f32>(v1364.w);
									let v1366 = (bitcast<f32>(v1364.x) - v45);
									let v1367 = (bitcast<f32>(v1364.y) - v46);
									let v1368 = (bitcast<f32>(v1364.z) - v47);
									let v1369 = (v896 + (((v1366 * (v895 + v1366)) + (v1367 * (v894 + v1367))) + (v1368 * (v893 + v1368))));
									var v1370 = f32();
									var v1371 = f32();
									var v1372 = f32();
									var v1373 = f32();
									var v1374 = f32();
									var v1375 = f32();
									var v1376 = f32();
									var v1377 = f32();
									var v1378 = f32();
									var v1379 = f32();
									var v1380 = true;
									if v863 {
										let v1381 = v866 + v1039;
										let v1382 = nearest_walls_[v1381];
										let v1383 = bitcast<f32>(v1382.x);
										let v1384 = bitcast<f32>(v1382.y);
										let v1385 = bitcast<f32>(v1382.z);
										let v1386 = bitcast<f32>(v1382.w);
										let v1387 = v867 + v1039;
										let v1388 = nearest_walls_[v1387];
										let v1389 = bitcast<f32>(v1388.x);
										let v1390 = bitcast<f32>(v1388.y);
										let v1391 = bitcast<f32>(v1388.z);
										let v1392 = bitcast<f32>(v1388.w);
										let v1393 = (v994 + (((v988 * v1366) + (v990 * v1367)) + (v992 * v1368)));
										let v1394 = (((v988 * v1383) + (v990 * v1384)) + (v992 * v1385));
										var v1395 = v1394;
										if v1012 {
											v1395 = max(v1394, ((min(max((((((v1383 * v1383) + (v1384 * v1384)) + (v1385 * v1385)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1396 = (v1386 - v1393);
										let v1397 = (((v988 * v1389) + (v990 * v1390)) + (v992 * v1391));
										var v1398 = v1397;
										if v1012 {
											v1398 = max(v1397, ((min(max((((((v1389 * v1389) + (v1390 * v1390)) + (v1391 * v1391)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1399 = max(v1395, v1398);
										let v1400 = min(max(((v1399 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1401 = (v1396 + (v1400 * ((v1392 - v1386) * min(max(((v1399 - v1395) * 1e+20f), 0f), 1f))));
										let v1402 = max(v1401, (v1400 * v1401));
										var v1403 = v1344;
										var v1404 = v1345;
										var v1405 = v1346;
										var v1406 = v1347;
										var v1407 = v1348;
										var v1408 = v1349;
										var v1409 = v1350;
										var v1410 = v1351;
										var v1411 = v1352;
										var v1412 = v1353;
										var v1413 = 0f;
										if v1013 {
											let v1414 = (min(max(((v1395 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1402 - v1396) * 1e+20f), 0f), 1f));
											var v1415 = v1353;
											var v1416 = v1352;
											var v1417 = v1351;
											var v1418 = v1350;
											var v1419 = v1349;
											var v1420 = v1348;
											var v1421 = v1347;
											var v1422 = v1346;
											var v1423 = v1345;
											var v1424 = v1344;
											if (v1414 > 0f) {
												let v1425 = max((1f - (v862 * sqrt(max((v1369 + (v891 * v1396)), 0f)))), 0f);
												let v1426 = (1f - (v1425 * 2f));
												let v1427 = ((v1426 * ((v1426 * ((v1426 * ((v1426 * ((v1426 * ((v1426 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1428 = (((v1425 * v1425) * v1427) * v1414);
												let v1429 = v50 + v1039;
												let v1430 = motion_[v1429];
												let v1431 = v56 + ((v1430.w >> 24u) & 15u) * 5u;
												let v1432 = (v1428 * bitcast<f32>(materials_[v1431].x));
												let v1433 = (((v849 * (v1365 * min(max(((v1365 * 4f) + 3f), 0f), 1f))) * v1428) + (v49 * v1432));
												v1415 = (v1353 + (v1396 * v1432));
												v1416 = (v1352 + (v1368 * v1432));
												v1417 = (v1351 + (v1367 * v1432));
												v1418 = (v1350 + (v1366 * v1432));
												v1419 = (v1349 + v1432);
												v1420 = (v1348 + v1433);
												v1421 = (v1347 + (v1396 * v1433));
												v1422 = (v1346 + (v1368 * v1433));
												v1423 = (v1345 + (v1367 * v1433));
												v1424 = (v1344 + (v1366 * v1433));
											}
											v1403 = v1424;
											v1404 = v1423;
											v1405 = v1422;
											v1406 = v1421;
											v1407 = v1420;
											v1408 = v1419;
											v1409 = v1418;
											v1410 = v1417;
											v1411 = v1416;
											v1412 = v1415;
											v1413 = v1414;
										}
										let v1434 = max((1f - (v862 * sqrt(max((v1369 + (v891 * v1402)), 0f)))), 0f);
										let v1435 = (1f - (v1434 * 2f));
										let v1436 = ((v1435 * ((v1435 * ((v1435 * ((v1435 * ((v1435 * ((v1435 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1437 = (((v1434 * v1434) * v1436) * (1f - v1413));
										let v1438 = v50 + v1039;
										let v1439 = motion_[v1438];
										let v1440 = v56 + ((v1439.w >> 24u) & 15u) * 5u;
										let v1441 = (v1437 * bitcast<f32>(materials_[v1440].x));
										let v1442 = (((v849 * (v1365 * min(max(((v1365 * 4f) + 3f), 0f), 1f))) * v1437) + (v49 * v1441));
										v1370 = (v1412 + (v1402 * v1441));
										v1371 = (v1411 + (v1368 * v1441));
										v1372 = (v1410 + (v1367 * v1441));
										v1373 = (v1409 + (v1366 * v1441));
										v1374 = (v1408 + v1441);
										v1375 = (v1407 + v1442);
										v1376 = (v1406 + (v1402 * v1442));
										v1377 = (v1405 + (v1368 * v1442));
										v1378 = (v1404 + (v1367 * v1442));
										v1379 = (v1403 + (v1366 * v1442));
										v1380 = false;
									}
									var v1443 = v1379;
									var v1444 = v1378;
									var v1445 = v1377;
									var v1446 = v1376;
									var v1447 = v1375;
									var v1448 = v1374;
									var v1449 = v1373;
									var v1450 = v1372;
									var v1451 = v1371;
									var v1452 = v1370;
									if v1380 {
										let v1453 = max((1f - (v862 * sqrt(max((v1369 + 0f), 0f)))), 0f);
										let v1454 = (1f - (v1453 * 2f));
										let v1455 = ((v1454 * ((v1454 * ((v1454 * ((v1454 * ((v1454 * ((v1454 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1456 = ((v1453 * v1453) * v1455);
										let v1457 = v50 + v1039;
										let v1458 = motion_[v1457];
										let v1459 = v56 + ((v1458.w >> 24u) & 15u) * 5u;
										let v1460 = (v1456 * bitcast<f32>(materials_[v1459].x));
										let v1461 = (((v849 * (v1365 * min(max(((v1365 * 4f) + 3f), 0f), 1f))) * v1456) + (v49 * v1460));
										v1443 = (v1344 + (v1366 * v1461));
										v1444 = (v1345 + (v1367 * v1461));
										v1445 = (v1346 + (v1368 * v1461));
										v1446 = (v1347 + (v1461 * 0f));
										v1447 = (v1348 + v1461);
										v1448 = (v1349 + v1460);
										v1449 = (v1350 + (v1366 * v1460));
										v1450 = (v1351 + (v1367 * v1460));
										v1451 = (v1352 + (v1368 * v1460));
										v1452 = (v1353 + (v1460 * 0f));
									}
									if v1056 {
										v1029 = v1443;
										v1030 = v1444;
										v1031 = v1445;
										v1032 = v1446;
										v1033 = v1447;
										v1034 = v1448;
										v1035 = v1449;
										v1036 = v1450;
										v1037 = v1451;
										v1038 = v1452;
										break;
									}
									else {
										v1014 = v1060;
										v1015 = v1059;
										v1016 = v1058;
										v1017 = v1057;
										v1018 = v1054;
										v1019 = v1452;
										v1020 = v1451;
										v1021 = v1450;
										v1022 = v1449;
										v1023 = v1448;
										v1024 = v1447;
										v1025 = v1446;
										v1026 = v1445;
										v1027 = v1444;
										v1028 = v1443;
										continue;
									}
								}
								v997 = v1038;
								v998 = v1037;
								v999 = v1036;
								v1000 = v1035;
								v1001 = v1034;
								v1002 = v1033;
								v1003 = v1032;
								v1004 = v1031;
								v1005 = v1030;
								v1006 = v1029;
							}
							let v1462 = max((1f - (sqrt(v896) / v861)), 0f);
							let v1463 = (1f - (v1462 * 2f));
							let v1464 = ((v1463 * ((v1463 * ((v1463 * ((v1463 * ((v1463 * ((v1463 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
							let v1465 = (((v1462 * v1462) * v1464) * (v849 * (1f - f32(((0u - v996) & 3u)))));
							let v1466 = ((v868 * v1465) + v1002);
							let v1467 = (v887 + (v897 * v1006));
							let v1468 = (v885 + (v897 * v1005));
							let v1469 = (v884 + (v897 * v1004));
							if v890 {
								let v1470 = (v897 * 2f);
								var v1471 = v886;
								loop {
									let v1472 = v1471;
									let v1473 = countTrailingZeros(v1472);
									let v1474 = v1473 * 2u;
									let v1475 = stack[v1474 * 4u + 1u];
									let v1476 = bitcast<f32>(v1475);
									let v1477 = stack[v1474 * 4u + 2u];
									let v1478 = bitcast<f32>(v1477);
									let v1479 = stack[v1474 * 4u + 3u];
									let v1480 = bitcast<f32>(v1479);
									let v1481 = stack[v1474 * 4u + 4u];
									let v1482 = (v1470 * (select(0f, v1003, (v1473 == v892)) + ((((v1006 * v1476) + (v1005 * v1478)) + (v1004 * v1480)) + (v1466 * max(bitcast<f32>(v1481), 0f)))));
									let v1483 = local0[v1473 + 3u];
									local0[v1473 + 3u] = bitcast<u32>((bitcast<f32>(v1483) + v1482));
									let v1484 = (1u << v1473);
									if (v1484 != v886) {
										var v1485 = (v1484 ^ v886);
										loop {
											let v1486 = v1485;
											let v1487 = countTrailingZeros(v1486);
											let v1488 = v1487 * 2u;
											let v1489 = stack[v1488 * 4u + 1u];
											let v1490 = stack[v1488 * 4u + 2u];
											let v1491 = stack[v1488 * 4u + 3u];
											let v1492 = local0[v1487 + 3u];
											local0[v1487 + 3u] = bitcast<u32>((bitcast<f32>(v1492) + (v1482 * max((-(((v1476 * bitcast<f32>(v1489)) + (v1478 * bitcast<f32>(v1490))) + (v1480 * bitcast<f32>(v1491)))), 0f))));
											let v1493 = ((v1486 + 4294967295u) & v1486);
											if (v1493 == 0u) {
												break;
											}
											else {
												v1485 = v1493;
												continue;
											}
										}
									}
									let v1494 = ((v1472 + 4294967295u) & v1472);
									if (v1494 == 0u) {
										break;
									}
									else {
										v1471 = v1494;
										continue;
									}
								}
							}
							let v1495 = (v1465 + v1001);
							let v1496 = (v888 + (v897 * v1000));
							let v1497 = (v883 + (v897 * v999));
							let v1498 = (v882 + (v897 * v998));
							if v890 {
								let v1499 = (v897 * 2f);
								var v1500 = v886;
								loop {
									let v1501 = v1500;
									let v1502 = countTrailingZeros(v1501);
									let v1503 = v1502 * 2u;
									let v1504 = stack[v1503 * 4u + 1u];
									let v1505 = bitcast<f32>(v1504);
									let v1506 = stack[v1503 * 4u + 2u];
									let v1507 = bitcast<f32>(v1506);
									let v1508 = stack[v1503 * 4u + 3u];
									let v1509 = bitcast<f32>(v1508);
									let v1510 = stack[v1503 * 4u + 4u];
									let v1511 = (v1499 * (select(0f, v997, (v1502 == v892)) + ((((v1000 * v1505) + (v999 * v1507)) + (v998 * v1509)) + (v1495 * max(bitcast<f32>(v1510), 0f)))));
									let v1512 = local1[v1502 + 3u];
									local1[v1502 + 3u] = bitcast<u32>((bitcast<f32>(v1512) + v1511));
									let v1513 = (1u << v1502);
									if (v1513 != v886) {
										var v1514 = (v1513 ^ v886);
										loop {
											let v1515 = v1514;
											let v1516 = countTrailingZeros(v1515);
											let v1517 = v1516 * 2u;
											let v1518 = stack[v1517 * 4u + 1u];
											let v1519 = stack[v1517 * 4u + 2u];
											let v1520 = stack[v1517 * 4u + 3u];
											let v1521 = local1[v1516 + 3u];
											local1[v1516 + 3u] = bitcast<u32>((bitcast<f32>(v1521) + (v1511 * max((-(((v1505 * bitcast<f32>(v1518)) + (v1507 * bitcast<f32>(v1519))) + (v1509 * bitcast<f32>(v1520)))), 0f))));
											let v1522 = ((v1515 + 4294967295u) & v1515);
											if (v1522 == 0u) {
												break;
											}
											else {
												v1514 = v1522;
												continue;
											}
										}
									}
									let v1523 = ((v1501 + 4294967295u) & v1501);
									if (v1523 == 0u) {
										break;
									}
									else {
										v1500 = v1523;
										continue;
									}
								}
							}
							v980 = v1467;
							v981 = v1496;
							v982 = v1468;
							v983 = v1469;
							v984 = v1497;
							v985 = v1498;
						}
						let v1524 = (v886 + 1u);
						if ((v1524 >> v579) != 0u) {
							v876 = v980;
							v877 = v981;
							v878 = v982;
							v879 = v983;
							v880 = v984;
							v881 = v985;
							break;
						}
						else {
							v869 = v985;
							v870 = v984;
							v871 = v983;
							v872 = v982;
							v873 = v1524;
							v874 = v980;
							v875 = v981;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v878);
					local0[2u] = bitcast<u32>(v879);
					local1[1u] = bitcast<u32>(v880);
					local1[2u] = bitcast<u32>(v881);
					v853 = v876;
					v854 = v877;
					v855 = v878;
					v856 = v879;
					v857 = v880;
					v858 = v881;
				}
				local0[0u] = bitcast<u32>(v853);
				local1[0u] = bitcast<u32>(v854);
				let v1525 = ((-v578) - (v569 * v853));
				let v1526 = ((-v577) - (v569 * v855));
				let v1527 = ((-v576) - (v569 * v856));
				let v1528 = (v575 + (v569 * v854));
				let v1529 = (v574 + (v569 * v857));
				let v1530 = (v573 + (v569 * v858));
				var v1531 = v1527;
				var v1532 = v1526;
				var v1533 = v1525;
				var v1534 = v1530;
				var v1535 = v1529;
				var v1536 = v1528;
				if v852 {
					var v1537 = 0u;
					var v1538 = v1527;
					var v1539 = v1526;
					var v1540 = v1525;
					var v1541 = v1530;
					var v1542 = v1529;
					var v1543 = v1528;
					var v1544 = f32();
					var v1545 = f32();
					var v1546 = f32();
					var v1547 = f32();
					var v1548 = f32();
					var v1549 = f32();
					loop {
						let v1550 = v1537;
						let v1551 = v1538;
						let v1552 = v1539;
						let v1553 = v1540;
						let v1554 = v1541;
						let v1555 = v1542;
						let v1556 = v1543;
						let v1557 = v1550 * 2u;
						let v1558 = stack[v1557 * 4u + 1u];
						let v1559 = bitcast<f32>(v1558);
						let v1560 = stack[v1557 * 4u + 2u];
						let v1561 = bitcast<f32>(v1560);
						let v1562 = stack[v1557 * 4u + 3u];
						let v1563 = bitcast<f32>(v1562);
						let v1564 = local0[v1550 + 3u];
						let v1565 = (v569 * bitcast<f32>(v1564));
						let v1566 = (v1553 + (v1559 * v1565));
						let v1567 = (v1552 + (v1561 * v1565));
						let v1568 = (v1551 + (v1563 * v1565));
						let v1569 = local1[v1550 + 3u];
						let v1570 = (v569 * bitcast<f32>(v1569));
						let v1571 = (v1556 - (v1559 * v1570));
						let v1572 = (v1555 - (v1561 * v1570));
						let v1573 = (v1554 - (v1563 * v1570));
						let v1574 = (v1550 + 1u);
						if (v1574 == v579) {
							v1544 = v1566;
							v1545 = v1567;
							v1546 = v1568;
							v1547 = v1571;
							v1548 = v1572;
							v1549 = v1573;
							break;
						}
						else {
							v1537 = v1574;
							v1538 = v1568;
							v1539 = v1567;
							v1540 = v1566;
							v1541 = v1573;
							v1542 = v1572;
							v1543 = v1571;
							continue;
						}
					}
					v1531 = v1546;
					v1532 = v1545;
					v1533 = v1544;
					v1534 = v1549;
					v1535 = v1548;
					v1536 = v1547;
				}
				let v1575 = (v49 * 2f);
				let v1576 = ((v1575 * v1536) + v1533);
				let v1577 = ((v1575 * v1535) + v1532);
				let v1578 = ((v1575 * v1534) + v1531);
				var v1579 = f32();
				var v1580 = true;
				if (!(v284 > 0f)) {
					let v1581 = (1f / v570);
					let v1582 = bitcast<f32>(signature_[1u].w);
					let v1583 = bitcast<f32>(signature_[2u].x);
					let v1584 = bitcast<f32>(signature_[2u].y);
					let v1585 = (((v289 - (sqrt((((v1576 * v1576) + (v1577 * v1577)) + (v1578 * v1578))) * 2f)) - ((v1581 * (bitcast<f32>(signature_[17u].w) * 2f)) / v38)) - (max((v289 - (v1581 * ((v38 * 12f) * sqrt((((v1582 * v1582) + (v1583 * v1583)) + (v1584 * v1584)))))), 0f) * 0.11f));
					v1579 = ((min(max((2f - (sqrt((((v1536 * v1536) + (v1535 * v1535)) + (v1534 * v1534))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1585, 0f));
					v1580 = false;
				}
				var v1586 = v1579;
				if v1580 {
					v1586 = (min((0.4f / (sqrt((((v1536 * v1536) + (v1535 * v1535)) + (v1534 * v1534))) + 1e-06f)), 1f) * (-v284));
				}
				let v1587 = (v1586 * 2f);
				let v1588 = (v571 * (v1533 + (v1536 * v1587)));
				let v1589 = (v571 * (v1532 + (v1535 * v1587)));
				let v1590 = (v571 * (v1531 + (v1534 * v1587)));
				var v1591 = v1590;
				var v1592 = v1589;
				var v1593 = v1588;
				var v1594 = 0u;
				if v852 {
					let v1595 = max(v1586, 0f);
					let v1596 = (abs(v49) + 1e-12f);
					let v1597 = max(v289, 0f);
					let v1598 = (v569 * 2f);
					let v1599 = (v1597 + 1e-12f);
					let v1600 = (v1597 * v571);
					let v1601 = signature_[12u].z;
					let v1602 = signature_[14u].z;
					let v1603 = (signature_[14u].x != 0u);
					let v1604 = (0.5f / v37);
					let v1605 = (signature_[12u].w == 0u);
					let v1606 = (0.32f / v1604);
					let v1607 = (v1604 * 0.5f);
					let v1608 = (signature_[13u].x == 0u);
					let v1609 = bitcast<f32>(signature_[5u].z);
					let v1610 = bitcast<f32>(signature_[5u].w);
					let v1611 = bitcast<f32>(signature_[6u].x);
					let v1612 = (v385 + bitcast<f32>(signature_[1u].y));
					let v1613 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1609 * v1612));
					let v1614 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1610 * v1612));
					let v1615 = ((v47 - bitcast<f32>(signature_[5u].y)) + (v1611 * v1612));
					let v1616 = bitcast<f32>(signature_[6u].y);
					let v1617 = bitcast<f32>(signature_[6u].z);
					let v1618 = bitcast<f32>(signature_[6u].w);
					let v1619 = (v1609 + ((v1617 * v1615) - (v1614 * v1618)));
					let v1620 = (v1610 + ((v1613 * v1618) - (v1616 * v1615)));
					let v1621 = (v1611 + ((v1616 * v1614) - (v1617 * v1613)));
					let v1622 = (v568 / v37);
					let v1623 = signature_[13u].z;
					var v1624 = 0u;
					var v1625 = v1590;
					var v1626 = v1589;
					var v1627 = v1588;
					var v1628 = u32();
					var v1629 = f32();
					var v1630 = f32();
					var v1631 = f32();
					loop {
						let v1632 = v1624;
						let v1633 = v1625;
						let v1634 = v1626;
						let v1635 = v1627;
						let v1636 = v1632 * 2u;
						let v1637 = stack[v1636 * 4u + 1u];
						let v1638 = bitcast<f32>(v1637);
						let v1639 = stack[v1636 * 4u + 2u];
						let v1640 = bitcast<f32>(v1639);
						let v1641 = stack[v1636 * 4u + 3u];
						let v1642 = bitcast<f32>(v1641);
						let v1643 = stack[v1636 * 4u + 4u];
						let v1644 = bitcast<f32>(v1643);
						let v1645 = stack[v1636 * 4u + 5u];
						let v1646 = bitcast<f32>(v1645);
						let v1647 = stack[v1636 * 4u + 6u];
						let v1648 = stack[v1636 * 4u + 7u];
						let v1649 = min(max(((1.25f - ((v1644 * 0.5f) / v37)) * 1.3333334f), 0f), 1f);
						let v1650 = ((v1595 * ((((v1576 * v1638) + (v1577 * v1640)) + (v1578 * v1642)) * (v571 * (v1649 * ((v1646 * 0.6666666f) * v1649))))) / v1596);
						let v1651 = (v1635 + (v1638 * v1650));
						let v1652 = (v1634 + (v1640 * v1650));
						let v1653 = (v1633 + (v1642 * v1650));
						let v1654 = ((((v1536 * v1638) + (v1535 * v1640)) + (v1534 * v1642)) * ((v1587 * v1646) * v1649));
						let v1655 = local0[v1632 + 3u];
						let v1656 = ((v571 * ((v569 * bitcast<f32>(v1655)) + v1654)) + v1650);
						if ((v1647 != 4294967295u) & (materials_[v57 + 4u].x == 0u)) {
							let v1657 = local1[v1632 + 3u];
							let v1658 = ((v1654 / v1599) + (v1598 * bitcast<f32>(v1657)));
							let v1659 = (v1600 * bitcast<f32>(materials_[v57 + 1u].x));
							let v1660 = (v1649 > 0.5f);
							let v1661 = v1601 + v1647 * 27u;
							let v1662 = colliders_[v1661 + 24u];
							let v1663 = bitcast<f32>(v1662.z);
							if (!(v1663 == 0f)) {
								let v1664 = (-v1658);
								let v1665 = (v1638 * v1664);
								let v1666 = (v1640 * v1664);
								let v1667 = (v1642 * v1664);
								let v1668 = colliders_[v1661 + 21u];
								let v1669 = colliders_[v1661 + 22u];
								let v1670 = (v45 - bitcast<f32>(v1668.w));
								let v1671 = (v46 - bitcast<f32>(v1669.x));
								let v1672 = (v47 - bitcast<f32>(v1669.y));
								let v1673 = (1f / v1663);
								let v1674 = (v1673 * ((v1667 * v1671) - (v1666 * v1672)));
								let v1675 = (v1673 * ((v1665 * v1672) - (v1667 * v1670)));
								let v1676 = (v1673 * ((v1666 * v1670) - (v1665 * v1671)));
								let v1677 = v1602 * 2u + v1647 * 31u;
								let v1678 = wide_from_float(min(max((v1665 * 16777216f), (-1e+15f)), 1e+15f));
								let v1679 = u32(atomicAdd(&impulse_sums_[v1677 * 2u + 16u], i32(v1678.x)));
								let v1680 = (u32((v1679 > (v1678.x ^ 4294967295u))) + vec2u(v1678.y >> 0u, 0u).x);
								if (v1680 != 0u) {
									atomicAdd(&impulse_sums_[v1677 * 2u + 17u], i32(v1680));
								}
								let v1681 = wide_from_float(min(max((v1666 * 16777216f), (-1e+15f)), 1e+15f));
								let v1682 = u32(atomicAdd(&impulse_sums_[v1677 * 2u + 18u], i32(v1681.x)));
								let v1683 = (u32((v1682 > (v1681.x ^ 4294967295u))) + vec2u(v1681.y >> 0u, 0u).x);
								if (v1683 != 0u) {
									atomicAdd(&impulse_sums_[v1677 * 2u + 19u], i32(v1683));
								}
								let v1684 = wide_from_float(min(max((v1667 * 16777216f), (-1e+15f)), 1e+15f));
								let v1685 = u32(atomicAdd(&impulse_sums_[v1677 * 2u + 20u], i32(v1684.x)));
								let v1686 = (u32((v1685 > (v1684.x ^ 4294967295u))) + vec2u(v1684.y >> 0u, 0u).x);
								if (v1686 != 0u) {
									atomicAdd(&impulse_sums_[v1677 * 2u + 21u], i32(v1686));
								}
								let v1687 = wide_from_float(min(max((v1674 * 16777216f), (-1e+15f)), 1e+15f));
								let v1688 = u32(atomicAdd(&impulse_sums_[v1677 * 2u + 22u], i32(v1687.x)));
								let v1689 = (u32((v1688 > (v1687.x ^ 4294967295u))) + vec2u(v1687.y >> 0u, 0u).x);
								if (v1689 != 0u) {
									atomicAdd(&impulse_sums_[v1677 * 2u + 23u], i32(v1689));
								}
								let v1690 = wide_from_float(min(max((v1675 * 16777216f), (-1e+15f)), 1e+15f));
								let v1691 = u32(atomicAdd(&impulse_sums_[v1677 * 2u + 24u], i32(v1690.x)));
								let v1692 = (u32((v1691 > (v1690.x ^ 4294967295u))) + vec2u(v1690.y >> 0u, 0u).x);
								if (v1692 != 0u) {
									atomicAdd(&impulse_sums_[v1677 * 2u + 25u], i32(v1692));
								}
								let v1693 = wide_from_float(min(max((v1676 * 16777216f), (-1e+15f)), 1e+15f));
								let v1694 = u32(atomicAdd(&impulse_sums_[v1677 * 2u + 26u], i32(v1693.x)));
								let v1695 = (u32((v1694 > (v1693.x ^ 4294967295u))) + vec2u(v1693.y >> 0u, 0u).x);
								if (v1695 != 0u) {
									atomicAdd(&impulse_sums_[v1677 * 2u + 27u], i32(v1695));
								}
								let v1696 = wide_from_float(min(max((v1658 * 16777216f), (-1e+15f)), 1e+15f));
								let v1697 = u32(atomicAdd(&impulse_sums_[v1677 * 2u + 28u], i32(v1696.x)));
								let v1698 = (u32((v1697 > (v1696.x ^ 4294967295u))) + vec2u(v1696.y >> 0u, 0u).x);
								if (v1698 != 0u) {
									atomicAdd(&impulse_sums_[v1677 * 2u + 29u], i32(v1698));
								}
								let v1699 = wide_from_float(min(max(((v1658 * v1659) * 16777216f), (-1e+15f)), 1e+15f));
								let v1700 = u32(atomicAdd(&impulse_sums_[v1677 * 2u + 30u], i32(v1699.x)));
								let v1701 = (u32((v1700 > (v1699.x ^ 4294967295u))) + vec2u(v1699.y >> 0u, 0u).x);
								if (v1701 != 0u) {
									atomicAdd(&impulse_sums_[v1677 * 2u + 31u], i32(v1701));
								}
								if v1660 {
									atomicMax(&impulse_sums_[v1677 * 2u + 54u], i32(bitcast<u32>((1f / max(v1659, 1e-20f)))));
								}
							}
						}
						var v1702 = true;
						if (materials_[v57 + 4u].x != 0u) {
							let v1703 = (v1656 * bitcast<f32>(materials_[v57 + 1u].x));
							let v1704 = (v1638 * v1703);
							let v1705 = (v1640 * v1703);
							let v1706 = (v1642 * v1703);
							if (v1647 != 4294967295u) {
								let v1707 = v1601 + v1647 * 27u;
								let v1708 = colliders_[v1707 + 24u];
								let v1709 = bitcast<f32>(v1708.z);
								if (!(v1709 == 0f)) {
									if (!(((v1706 * v1706) + ((v1704 * v1704) + (v1705 * v1705))) == 0f)) {
										let v1710 = colliders_[v1707 + 21u];
										let v1711 = colliders_[v1707 + 22u];
										let v1712 = (v45 - bitcast<f32>(v1710.w));
										let v1713 = (v46 - bitcast<f32>(v1711.x));
										let v1714 = (v47 - bitcast<f32>(v1711.y));
										let v1715 = (1f / v1709);
										let v1716 = (v1715 * ((v1705 * v1714) - (v1706 * v1713)));
										let v1717 = (v1715 * ((v1706 * v1712) - (v1704 * v1714)));
										let v1718 = (v1715 * ((v1704 * v1713) - (v1705 * v1712)));
										let v1719 = v1602 * 2u + v1647 * 31u;
										let v1720 = wide_from_float(min(max((v1704 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1721 = u32(atomicAdd(&impulse_sums_[v1719 * 2u], i32(v1720.x)));
										let v1722 = (u32((v1721 > (v1720.x ^ 4294967295u))) + vec2u(v1720.y >> 0u, 0u).x);
										if (v1722 != 0u) {
											atomicAdd(&impulse_sums_[v1719 * 2u + 1u], i32(v1722));
										}
										let v1723 = wide_from_float(min(max((v1705 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1724 = u32(atomicAdd(&impulse_sums_[v1719 * 2u + 2u], i32(v1723.x)));
										let v1725 = (u32((v1724 > (v1723.x ^ 4294967295u))) + vec2u(v1723.y >> 0u, 0u).x);
										if (v1725 != 0u) {
											atomicAdd(&impulse_sums_[v1719 * 2u + 3u], i32(v1725));
										}
										let v1726 = wide_from_float(min(max((v1706 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1727 = u32(atomicAdd(&impulse_sums_[v1719 * 2u + 4u], i32(v1726.x)));
										let v1728 = (u32((v1727 > (v1726.x ^ 4294967295u))) + vec2u(v1726.y >> 0u, 0u).x);
										if (v1728 != 0u) {
											atomicAdd(&impulse_sums_[v1719 * 2u + 5u], i32(v1728));
										}
										let v1729 = wide_from_float(min(max((v1716 * 16777216f), (-1e+15f)), 1e+15f));
										let v1730 = u32(atomicAdd(&impulse_sums_[v1719 * 2u + 6u], i32(v1729.x)));
										let v1731 = (u32((v1730 > (v1729.x ^ 4294967295u))) + vec2u(v1729.y >> 0u, 0u).x);
										if (v1731 != 0u) {
											atomicAdd(&impulse_sums_[v1719 * 2u + 7u], i32(v1731));
										}
										let v1732 = wide_from_float(min(max((v1717 * 16777216f), (-1e+15f)), 1e+15f));
										let v1733 = u32(atomicAdd(&impulse_sums_[v1719 * 2u + 8u], i32(v1732.x)));
										let v1734 = (u32((v1733 > (v1732.x ^ 4294967295u))) + vec2u(v1732.y >> 0u, 0u).x);
										if (v1734 != 0u) {
											atomicAdd(&impulse_sums_[v1719 * 2u + 9u], i32(v1734));
										}
										let v1735 = wide_from_float(min(max((v1718 * 16777216f), (-1e+15f)), 1e+15f));
										let v1736 = u32(atomicAdd(&impulse_sums_[v1719 * 2u + 10u], i32(v1735.x)));
										let v1737 = (u32((v1736 > (v1735.x ^ 4294967295u))) + vec2u(v1735.y >> 0u, 0u).x);
										if (v1737 != 0u) {
											atomicAdd(&impulse_sums_[v1719 * 2u + 11u], i32(v1737));
										}
									}
								}
							}
							v1702 = false;
						}
						var v1738 = v1653;
						var v1739 = v1652;
						var v1740 = v1651;
						if v1702 {
							let v1741 = stack[0u];
							if (v1603 & (v1741 > 1u)) {
								let v1742 = (max(v1656, 0f) * bitcast<f32>(materials_[v57 + 1u].x));
								let v1743 = (v1647 == 4294967295u);
								let v1744 = (!v1743);
								let v1745 = v1601 + v1647 * 27u;
								let v1746 = select(v1605, true, v1743);
								let v1747 = (!v1746);
								let v1748 = v1602 * 2u + v1647 * 31u;
								var v1749 = 0u;
								loop {
									let v1750 = v1749;
									let v1751 = v1750 * 2u;
									let v1752 = stack[v1751 * 4u + 1u];
									let v1753 = bitcast<f32>(v1752);
									let v1754 = stack[v1751 * 4u + 2u];
									let v1755 = bitcast<f32>(v1754);
									let v1756 = stack[v1751 * 4u + 3u];
									let v1757 = bitcast<f32>(v1756);
									let v1758 = stack[v1751 * 4u + 4u];
									let v1759 = bitcast<f32>(v1758);
									let v1760 = stack[v1751 * 4u + 5u];
									let v1761 = bitcast<f32>(v1760);
									let v1762 = stack[v1751 * 4u + 6u];
									if (v1762 != 4294967295u) {
										let v1763 = v1601 + v1762 * 27u;
										let v1764 = colliders_[v1763 + 24u];
										if (v1764.w != 4294967295u) {
											var v1765 = v1746;
											if v1747 {
												let v1766 = colliders_[v1745 + 24u];
												var v1767 = true;
												if (v1766.w != 4294967295u) {
													var v1768 = false;
													if (v1766.w != v1764.w) {
														let v1769 = colliders_[v1745 + 24u];
														let v1770 = colliders_[v1763 + 24u];
														v1768 = (!(bitcast<f32>(v1769.z) <= bitcast<f32>(v1770.z)));
													}
													v1767 = v1768;
												}
												v1765 = v1767;
											}
											if v1765 {
												let v1771 = (((v1638 * v1753) + (v1640 * v1755)) + (v1642 * v1757));
												let v1772 = colliders_[v1763 + 25u];
												let v1773 = bitcast<f32>(v1772.z);
												let v1774 = bitcast<f32>(v1772.w);
												let v1775 = colliders_[v1763 + 26u];
												let v1776 = bitcast<f32>(v1775.x);
												let v1777 = colliders_[v1763 + 21u];
												let v1778 = colliders_[v1763 + 22u];
												let v1779 = colliders_[v1763 + 19u];
												let v1780 = colliders_[v1763 + 20u];
												let v1781 = (bitcast<f32>(v1777.w) + (((v1773 * bitcast<f32>(v1779.z)) + (v1774 * bitcast<f32>(v1780.y))) + (v1776 * bitcast<f32>(v1777.x))));
												let v1782 = (bitcast<f32>(v1778.x) + (((v1773 * bitcast<f32>(v1779.w)) + (v1774 * bitcast<f32>(v1780.z))) + (v1776 * bitcast<f32>(v1777.y))));
												let v1783 = (bitcast<f32>(v1778.y) + (((v1773 * bitcast<f32>(v1780.x)) + (v1774 * bitcast<f32>(v1780.w))) + (v1776 * bitcast<f32>(v1777.z))));
												let v1784 = (v1606 + v1759);
												let v1785 = ((v45 - (v1753 * v1784)) - v1781);
												let v1786 = ((v46 - (v1755 * v1784)) - v1782);
												let v1787 = ((v47 - (v1757 * v1784)) - v1783);
												let v1788 = (min(max(((1.25f - ((v1759 * 0.5f) / v37)) * 1.3333334f), 0f), 1f) * (v1761 * (v1607 * ((((v1753 - (v1638 * v1771)) * v1785) + ((v1755 - (v1640 * v1771)) * v1786)) + ((v1757 - (v1642 * v1771)) * v1787)))));
												let v1789 = (min(max(((1.2f - (v1604 * (v1644 - (v1759 * v1771)))) * 2.4999998f), 0f), 1f) * v1788);
												if (!(v1789 == 0f)) {
													let v1790 = (v1649 * (v1646 * v1789));
													let v1791 = v1602 * 2u + v1762 * 31u;
													let v1792 = wide_from_float(min(max(((v1638 * v1790) * 16777216f), (-1e+15f)), 1e+15f));
													let v1793 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 44u], i32(v1792.x)));
													let v1794 = (u32((v1793 > (v1792.x ^ 4294967295u))) + vec2u(v1792.y >> 0u, 0u).x);
													if (v1794 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 45u], i32(v1794));
													}
													let v1795 = wide_from_float(min(max(((v1640 * v1790) * 16777216f), (-1e+15f)), 1e+15f));
													let v1796 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 46u], i32(v1795.x)));
													let v1797 = (u32((v1796 > (v1795.x ^ 4294967295u))) + vec2u(v1795.y >> 0u, 0u).x);
													if (v1797 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 47u], i32(v1797));
													}
													let v1798 = wide_from_float(min(max(((v1642 * v1790) * 16777216f), (-1e+15f)), 1e+15f));
													let v1799 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 48u], i32(v1798.x)));
													let v1800 = (u32((v1799 > (v1798.x ^ 4294967295u))) + vec2u(v1798.y >> 0u, 0u).x);
													if (v1800 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 49u], i32(v1800));
													}
													let v1801 = wide_from_float(min(max((v1790 * 16777216f), (-1e+15f)), 1e+15f));
													let v1802 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 50u], i32(v1801.x)));
													let v1803 = (u32((v1802 > (v1801.x ^ 4294967295u))) + vec2u(v1801.y >> 0u, 0u).x);
													if (v1803 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 51u], i32(v1803));
													}
													let v1804 = (v1781 + (v1785 * 0.6666667f));
													let v1805 = (v1782 + (v1786 * 0.6666667f));
													let v1806 = (v1783 + (v1787 * 0.6666667f));
													let v1807 = (v1742 * v1789);
													let v1808 = (v1638 * v1807);
													let v1809 = (v1640 * v1807);
													let v1810 = (v1642 * v1807);
													let v1811 = colliders_[v1763 + 21u];
													let v1812 = colliders_[v1763 + 22u];
													let v1813 = (v1804 - bitcast<f32>(v1811.w));
													let v1814 = (v1805 - bitcast<f32>(v1812.x));
													let v1815 = (v1806 - bitcast<f32>(v1812.y));
													let v1816 = colliders_[v1763 + 24u];
													let v1817 = (1f / bitcast<f32>(v1816.z));
													let v1818 = (v1817 * ((v1810 * v1814) - (v1809 * v1815)));
													let v1819 = (v1817 * ((v1808 * v1815) - (v1810 * v1813)));
													let v1820 = (((v1809 * v1813) - (v1808 * v1814)) * v1817);
													let v1821 = wide_from_float(min(max((v1808 * 16777216f), (-1e+15f)), 1e+15f));
													let v1822 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 32u], i32(v1821.x)));
													let v1823 = (u32((v1822 > (v1821.x ^ 4294967295u))) + vec2u(v1821.y >> 0u, 0u).x);
													if (v1823 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 33u], i32(v1823));
													}
													let v1824 = wide_from_float(min(max((v1809 * 16777216f), (-1e+15f)), 1e+15f));
													let v1825 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 34u], i32(v1824.x)));
													let v1826 = (u32((v1825 > (v1824.x ^ 4294967295u))) + vec2u(v1824.y >> 0u, 0u).x);
													if (v1826 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 35u], i32(v1826));
													}
													let v1827 = wide_from_float(min(max((v1810 * 16777216f), (-1e+15f)), 1e+15f));
													let v1828 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 36u], i32(v1827.x)));
													let v1829 = (u32((v1828 > (v1827.x ^ 4294967295u))) + vec2u(v1827.y >> 0u, 0u).x);
													if (v1829 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 37u], i32(v1829));
													}
													let v1830 = wide_from_float(min(max((v1818 * 16777216f), (-1e+15f)), 1e+15f));
													let v1831 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 38u], i32(v1830.x)));
													let v1832 = (u32((v1831 > (v1830.x ^ 4294967295u))) + vec2u(v1830.y >> 0u, 0u).x);
													if (v1832 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 39u], i32(v1832));
													}
													let v1833 = wide_from_float(min(max((v1819 * 16777216f), (-1e+15f)), 1e+15f));
													let v1834 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 40u], i32(v1833.x)));
													let v1835 = (u32((v1834 > (v1833.x ^ 4294967295u))) + vec2u(v1833.y >> 0u, 0u).x);
													if (v1835 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 41u], i32(v1835));
													}
													let v1836 = wide_from_float(min(max((v1820 * 16777216f), (-1e+15f)), 1e+15f));
													let v1837 = u32(atomicAdd(&impulse_sums_[v1791 * 2u + 42u], i32(v1836.x)));
													let v1838 = (u32((v1837 > (v1836.x ^ 4294967295u))) + vec2u(v1836.y >> 0u, 0u).x);
													if (v1838 != 0u) {
														atomicAdd(&impulse_sums_[v1791 * 2u + 43u], i32(v1838));
													}
													let v1839 = u32(atomicLoad(&impulse_sums_[v1791 * 2u + 55u]));
													let v1840 = (1f - bitcast<f32>(v1839));
													let v1841 = (v1808 * v1840);
													let v1842 = (v1809 * v1840);
													let v1843 = (v1810 * v1840);
													if v1744 {
														let v1844 = colliders_[v1745 + 24u];
														let v1845 = bitcast<f32>(v1844.z);
														if (!(v1845 == 0f)) {
															if (!(((v1843 * v1843) + ((v1841 * v1841) + (v1842 * v1842))) == 0f)) {
																let v1846 = colliders_[v1745 + 21u];
																let v1847 = colliders_[v1745 + 22u];
																let v1848 = (v1804 - bitcast<f32>(v1846.w));
																let v1849 = (v1805 - bitcast<f32>(v1847.x));
																let v1850 = (v1806 - bitcast<f32>(v1847.y));
																let v1851 = (1f / v1845);
																let v1852 = (v1851 * ((v1842 * v1850) - (v1843 * v1849)));
																let v1853 = (v1851 * ((v1843 * v1848) - (v1841 * v1850)));
																let v1854 = (v1851 * ((v1841 * v1849) - (v1842 * v1848)));
																let v1855 = wide_from_float(min(max((v1841 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1856 = u32(atomicAdd(&impulse_sums_[v1748 * 2u], i32(v1855.x)));
																let v1857 = (u32((v1856 > (v1855.x ^ 4294967295u))) + vec2u(v1855.y >> 0u, 0u).x);
																if (v1857 != 0u) {
																	atomicAdd(&impulse_sums_[v1748 * 2u + 1u], i32(v1857));
																}
																let v1858 = wide_from_float(min(max((v1842 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1859 = u32(atomicAdd(&impulse_sums_[v1748 * 2u + 2u], i32(v1858.x)));
																let v1860 = (u32((v1859 > (v1858.x ^ 4294967295u))) + vec2u(v1858.y >> 0u, 0u).x);
																if (v1860 != 0u) {
																	atomicAdd(&impulse_sums_[v1748 * 2u + 3u], i32(v1860));
																}
																let v1861 = wide_from_float(min(max((v1843 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1862 = u32(atomicAdd(&impulse_sums_[v1748 * 2u + 4u], i32(v1861.x)));
																let v1863 = (u32((v1862 > (v1861.x ^ 4294967295u))) + vec2u(v1861.y >> 0u, 0u).x);
																if (v1863 != 0u) {
																	atomicAdd(&impulse_sums_[v1748 * 2u + 5u], i32(v1863));
																}
																let v1864 = wide_from_float(min(max((v1852 * 16777216f), (-1e+15f)), 1e+15f));
																let v1865 = u32(atomicAdd(&impulse_sums_[v1748 * 2u + 6u], i32(v1864.x)));
																let v1866 = (u32((v1865 > (v1864.x ^ 4294967295u))) + vec2u(v1864.y >> 0u, 0u).x);
																if (v1866 != 0u) {
																	atomicAdd(&impulse_sums_[v1748 * 2u + 7u], i32(v1866));
																}
																let v1867 = wide_from_float(min(max((v1853 * 16777216f), (-1e+15f)), 1e+15f));
																let v1868 = u32(atomicAdd(&impulse_sums_[v1748 * 2u + 8u], i32(v1867.x)));
																let v1869 = (u32((v1868 > (v1867.x ^ 4294967295u))) + vec2u(v1867.y >> 0u, 0u).x);
																if (v1869 != 0u) {
																	atomicAdd(&impulse_sums_[v1748 * 2u + 9u], i32(v1869));
																}
																let v1870 = wide_from_float(min(max((v1854 * 16777216f), (-1e+15f)), 1e+15f));
																let v1871 = u32(atomicAdd(&impulse_sums_[v1748 * 2u + 10u], i32(v1870.x)));
																let v1872 = (u32((v1871 > (v1870.x ^ 4294967295u))) + vec2u(v1870.y >> 0u, 0u).x);
																if (v1872 != 0u) {
																	atomicAdd(&impulse_sums_[v1748 * 2u + 11u], i32(v1872));
																}
															}
														}
													}
												}
											}
										}
									}
									let v1873 = (v1750 + 1u);
									let v1874 = stack[0u];
									if (v1873 >= v1874) {
										break;
									}
									else {
										v1749 = v1873;
										continue;
									}
								}
							}
							let v1875 = (v1647 == 4294967295u);
							let v1876 = (!v1875);
							var v1877 = v1621;
							var v1878 = v1620;
							var v1879 = v1619;
							if (!select(v1875, true, v1608)) {
								let v1880 = v1601 + (v1647 & 4095u) * 27u;
								let v1881 = colliders_[v1880 + 22u];
								let v1882 = colliders_[v1880 + 23u];
								let v1883 = bitcast<f32>(v1882.y);
								let v1884 = bitcast<f32>(v1882.z);
								let v1885 = bitcast<f32>(v1882.w);
								let v1886 = colliders_[v1880 + 21u];
								let v1887 = (v45 - bitcast<f32>(v1886.w));
								let v1888 = (v46 - bitcast<f32>(v1881.x));
								let v1889 = (v47 - bitcast<f32>(v1881.y));
								let v1890 = (bitcast<f32>(v1881.z) + ((v1884 * v1889) - (v1885 * v1888)));
								let v1891 = (bitcast<f32>(v1881.w) + ((v1885 * v1887) - (v1883 * v1889)));
								let v1892 = (bitcast<f32>(v1882.x) + ((v1883 * v1888) - (v1884 * v1887)));
								let v1893 = colliders_[v1880 + 2u];
								var v1894 = 0f;
								var v1895 = 0f;
								var v1896 = 0f;
								if (!(bitcast<f32>(v1893.z) == 0f)) {
									let v1897 = colliders_[v1880 + 19u];
									let v1898 = bitcast<f32>(v1897.z);
									let v1899 = bitcast<f32>(v1897.w);
									let v1900 = colliders_[v1880 + 20u];
									let v1901 = bitcast<f32>(v1900.x);
									let v1902 = (((v1887 * v1898) + (v1888 * v1899)) + (v1889 * v1901));
									let v1903 = bitcast<f32>(v1900.y);
									let v1904 = bitcast<f32>(v1900.z);
									let v1905 = bitcast<f32>(v1900.w);
									let v1906 = (((v1887 * v1903) + (v1888 * v1904)) + (v1889 * v1905));
									let v1907 = colliders_[v1880 + 21u];
									let v1908 = bitcast<f32>(v1907.x);
									let v1909 = bitcast<f32>(v1907.y);
									let v1910 = bitcast<f32>(v1907.z);
									let v1911 = (((v1887 * v1908) + (v1888 * v1909)) + (v1889 * v1910));
									let v1912 = colliders_[v1880 + 2u];
									let v1913 = bitcast<f32>(v1912.w);
									let v1914 = colliders_[v1880];
									let v1915 = ((((v1648 << 12u) | v1647) >> 12u) * 3u);
									let v1916 = v1914.z + v1915;
									let v1917 = pool_[v1916];
									let v1918 = bitcast<f32>(v1917.x);
									let v1919 = bitcast<f32>(v1917.y);
									let v1920 = bitcast<f32>(v1917.z);
									let v1921 = pool_[v1916 + 1u];
									let v1922 = bitcast<f32>(v1921.x);
									let v1923 = bitcast<f32>(v1921.y);
									let v1924 = bitcast<f32>(v1921.z);
									let v1925 = pool_[v1916 + 2u];
									let v1926 = bitcast<f32>(v1925.x);
									let v1927 = bitcast<f32>(v1925.y);
									let v1928 = bitcast<f32>(v1925.z);
									var v1929 = v1918;
									var v1930 = v1919;
									var v1931 = v1920;
									var v1932 = v1922;
									var v1933 = v1923;
									var v1934 = v1924;
									var v1935 = v1926;
									var v1936 = v1927;
									var v1937 = v1928;
									if (!(v1913 == 0f)) {
										let v1938 = colliders_[v1880 + 2u];
										let v1939 = v1938.x + v1915;
										let v1940 = pool_[v1939];
										let v1941 = pool_[v1939 + 1u];
										let v1942 = pool_[v1939 + 2u];
										v1929 = (v1918 - (v1913 * bitcast<f32>(v1940.x)));
										v1930 = (v1919 - (v1913 * bitcast<f32>(v1940.y)));
										v1931 = (v1920 - (v1913 * bitcast<f32>(v1940.z)));
										v1932 = (v1922 - (v1913 * bitcast<f32>(v1941.x)));
										v1933 = (v1923 - (v1913 * bitcast<f32>(v1941.y)));
										v1934 = (v1924 - (v1913 * bitcast<f32>(v1941.z)));
										v1935 = (v1926 - (v1913 * bitcast<f32>(v1942.x)));
										v1936 = (v1927 - (v1913 * bitcast<f32>(v1942.y)));
										v1937 = (v1928 - (v1913 * bitcast<f32>(v1942.z)));
									}
									let v1943 = colliders_[v1880 + 7u];
									let v1944 = colliders_[v1880 + 8u];
									let v1945 = colliders_[v1880 + 9u];
									let v1946 = (((v1902 * bitcast<f32>(v1943.y)) + (v1906 * bitcast<f32>(v1944.x))) + (v1911 * bitcast<f32>(v1944.w)));
									let v1947 = (((v1902 * bitcast<f32>(v1943.z)) + (v1906 * bitcast<f32>(v1944.y))) + (v1911 * bitcast<f32>(v1945.x)));
									let v1948 = (((v1902 * bitcast<f32>(v1943.w)) + (v1906 * bitcast<f32>(v1944.z))) + (v1911 * bitcast<f32>(v1945.y)));
									let v1949 = (v1932 - v1929);
									let v1950 = (v1933 - v1930);
									let v1951 = (v1934 - v1931);
									let v1952 = (v1935 - v1929);
									let v1953 = (v1936 - v1930);
									let v1954 = (v1937 - v1931);
									let v1955 = ((v1950 * v1954) - (v1951 * v1953));
									let v1956 = ((v1951 * v1952) - (v1949 * v1954));
									let v1957 = ((v1949 * v1953) - (v1950 * v1952));
									let v1958 = (v1929 - v1946);
									let v1959 = (v1930 - v1947);
									let v1960 = (v1931 - v1948);
									let v1961 = (v1932 - v1946);
									let v1962 = (v1933 - v1947);
									let v1963 = (v1934 - v1948);
									let v1964 = (v1935 - v1946);
									let v1965 = (v1936 - v1947);
									let v1966 = (v1937 - v1948);
									let v1967 = max(((v1957 * ((v1961 * v1965) - (v1964 * v1962))) + ((v1955 * ((v1962 * v1966) - (v1965 * v1963))) + (v1956 * ((v1964 * v1963) - (v1961 * v1966))))), 1e-30f);
									let v1968 = max(((v1957 * ((v1964 * v1959) - (v1958 * v1965))) + ((v1955 * ((v1965 * v1960) - (v1959 * v1966))) + (v1956 * ((v1958 * v1966) - (v1964 * v1960))))), 1e-30f);
									let v1969 = max(((v1957 * ((v1958 * v1962) - (v1961 * v1959))) + ((v1955 * ((v1959 * v1963) - (v1962 * v1960))) + (v1956 * ((v1961 * v1960) - (v1958 * v1963))))), 1e-30f);
									let v1970 = (1f / (v1969 + (v1967 + v1968)));
									let v1971 = (v1967 * v1970);
									let v1972 = (v1968 * v1970);
									let v1973 = (v1969 * v1970);
									let v1974 = colliders_[v1880 + 2u];
									let v1975 = v1974.x + v1915;
									let v1976 = pool_[v1975];
									let v1977 = pool_[v1975 + 1u];
									let v1978 = pool_[v1975 + 2u];
									let v1979 = ((bitcast<f32>(v1978.x) * v1973) + ((bitcast<f32>(v1976.x) * v1971) + (bitcast<f32>(v1977.x) * v1972)));
									let v1980 = ((bitcast<f32>(v1978.y) * v1973) + ((bitcast<f32>(v1976.y) * v1971) + (bitcast<f32>(v1977.y) * v1972)));
									let v1981 = ((bitcast<f32>(v1978.z) * v1973) + ((bitcast<f32>(v1976.z) * v1971) + (bitcast<f32>(v1977.z) * v1972)));
									let v1982 = colliders_[v1880 + 5u];
									let v1983 = colliders_[v1880 + 6u];
									let v1984 = (((bitcast<f32>(v1982.x) * v1979) + (bitcast<f32>(v1982.w) * v1980)) + (v1981 * bitcast<f32>(v1983.z)));
									let v1985 = (((bitcast<f32>(v1982.y) * v1979) + (bitcast<f32>(v1983.x) * v1980)) + (v1981 * bitcast<f32>(v1983.w)));
									let v1986 = (((bitcast<f32>(v1982.z) * v1979) + (bitcast<f32>(v1983.y) * v1980)) + (v1981 * bitcast<f32>(v1943.x)));
									v1894 = (((v1901 * v1984) + (v1905 * v1985)) + (v1910 * v1986));
									v1895 = (((v1899 * v1984) + (v1904 * v1985)) + (v1909 * v1986));
									v1896 = (((v1898 * v1984) + (v1903 * v1985)) + (v1908 * v1986));
								}
								v1877 = (v1892 + v1894);
								v1878 = (v1891 + v1895);
								v1879 = (v1890 + v1896);
							}
							let v1987 = (v53 - v1879);
							let v1988 = (v54 - v1878);
							let v1989 = (v55 - v1877);
							var v1990 = (-1f);
							if v1876 {
								let v1991 = v1601 + v1647 * 27u;
								let v1992 = colliders_[v1991 + 24u];
								v1990 = bitcast<f32>(v1992.x);
							}
							let v1993 = (((v1638 * v1987) + (v1640 * v1988)) + (v1642 * v1989));
							var v1994 = f32();
							var v1995 = f32();
							var v1996 = f32();
							var v1997 = true;
							if (!(v1990 < 0f)) {
								let v1998 = ((v1987 - (v1638 * v1993)) * 0.3f);
								let v1999 = ((v1988 - (v1640 * v1993)) * 0.3f);
								let v2000 = ((v1989 - (v1642 * v1993)) * 0.3f);
								let v2001 = (max(v1656, 0f) * v1990);
								let v2002 = ((v2000 * v2000) + ((v1998 * v1998) + (v1999 * v1999)));
								var v2003 = v2000;
								var v2004 = v1999;
								var v2005 = v1998;
								if (v2002 > (v2001 * v2001)) {
									let v2006 = (v2001 * inverseSqrt(v2002));
									v2003 = (v2000 * v2006);
									v2004 = (v1999 * v2006);
									v2005 = (v1998 * v2006);
								}
								v1994 = v2003;
								v1995 = v2004;
								v1996 = v2005;
								v1997 = false;
							}
							var v2007 = v1996;
							var v2008 = v1995;
							var v2009 = v1994;
							if v1997 {
								let v2010 = min(((v385 * ((v1646 * v1649) * (v1622 + (sqrt((((v1987 * v1987) + (v1988 * v1988)) + (v1989 * v1989))) * 0.003f)))) / v38), 0.3f);
								v2007 = (v1987 * v2010);
								v2008 = (v1988 * v2010);
								v2009 = (v1989 * v2010);
							}
							var v2011 = 0f;
							if v1876 {
								let v2012 = v1601 + v1647 * 27u;
								let v2013 = colliders_[v2012 + 24u];
								v2011 = select(v1649, 0f, (v2013.w == 4294967295u));
							}
							let v2014 = (v1993 * (v2011 * (-0.02f)));
							let v2015 = ((v1638 * v2014) - v2007);
							let v2016 = ((v1640 * v2014) - v2008);
							let v2017 = ((v1642 * v2014) - v2009);
							let v2018 = (v1651 + v2015);
							let v2019 = (v1652 + v2016);
							let v2020 = (v1653 + v2017);
							let v2021 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2022 = (v2021 * ((v1638 * v1656) + v2015));
							let v2023 = (v2021 * ((v1640 * v1656) + v2016));
							let v2024 = (v2021 * ((v1642 * v1656) + v2017));
							if v1876 {
								let v2025 = v1601 + v1647 * 27u;
								let v2026 = colliders_[v2025 + 24u];
								let v2027 = bitcast<f32>(v2026.z);
								if (!(v2027 == 0f)) {
									if (!(((v2024 * v2024) + ((v2022 * v2022) + (v2023 * v2023))) == 0f)) {
										let v2028 = colliders_[v2025 + 21u];
										let v2029 = colliders_[v2025 + 22u];
										let v2030 = (v45 - bitcast<f32>(v2028.w));
										let v2031 = (v46 - bitcast<f32>(v2029.x));
										let v2032 = (v47 - bitcast<f32>(v2029.y));
										let v2033 = (1f / v2027);
										let v2034 = (v2033 * ((v2023 * v2032) - (v2024 * v2031)));
										let v2035 = (v2033 * ((v2024 * v2030) - (v2022 * v2032)));
										let v2036 = (v2033 * ((v2022 * v2031) - (v2023 * v2030)));
										let v2037 = v1602 * 2u + v1647 * 31u;
										let v2038 = wide_from_float(min(max((v2022 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2039 = u32(atomicAdd(&impulse_sums_[v2037 * 2u], i32(v2038.x)));
										let v2040 = (u32((v2039 > (v2038.x ^ 4294967295u))) + vec2u(v2038.y >> 0u, 0u).x);
										if (v2040 != 0u) {
											atomicAdd(&impulse_sums_[v2037 * 2u + 1u], i32(v2040));
										}
										let v2041 = wide_from_float(min(max((v2023 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2042 = u32(atomicAdd(&impulse_sums_[v2037 * 2u + 2u], i32(v2041.x)));
										let v2043 = (u32((v2042 > (v2041.x ^ 4294967295u))) + vec2u(v2041.y >> 0u, 0u).x);
										if (v2043 != 0u) {
											atomicAdd(&impulse_sums_[v2037 * 2u + 3u], i32(v2043));
										}
										let v2044 = wide_from_float(min(max((v2024 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2045 = u32(atomicAdd(&impulse_sums_[v2037 * 2u + 4u], i32(v2044.x)));
										let v2046 = (u32((v2045 > (v2044.x ^ 4294967295u))) + vec2u(v2044.y >> 0u, 0u).x);
										if (v2046 != 0u) {
											atomicAdd(&impulse_sums_[v2037 * 2u + 5u], i32(v2046));
										}
										let v2047 = wide_from_float(min(max((v2034 * 16777216f), (-1e+15f)), 1e+15f));
										let v2048 = u32(atomicAdd(&impulse_sums_[v2037 * 2u + 6u], i32(v2047.x)));
										let v2049 = (u32((v2048 > (v2047.x ^ 4294967295u))) + vec2u(v2047.y >> 0u, 0u).x);
										if (v2049 != 0u) {
											atomicAdd(&impulse_sums_[v2037 * 2u + 7u], i32(v2049));
										}
										let v2050 = wide_from_float(min(max((v2035 * 16777216f), (-1e+15f)), 1e+15f));
										let v2051 = u32(atomicAdd(&impulse_sums_[v2037 * 2u + 8u], i32(v2050.x)));
										let v2052 = (u32((v2051 > (v2050.x ^ 4294967295u))) + vec2u(v2050.y >> 0u, 0u).x);
										if (v2052 != 0u) {
											atomicAdd(&impulse_sums_[v2037 * 2u + 9u], i32(v2052));
										}
										let v2053 = wide_from_float(min(max((v2036 * 16777216f), (-1e+15f)), 1e+15f));
										let v2054 = u32(atomicAdd(&impulse_sums_[v2037 * 2u + 10u], i32(v2053.x)));
										let v2055 = (u32((v2054 > (v2053.x ^ 4294967295u))) + vec2u(v2053.y >> 0u, 0u).x);
										if (v2055 != 0u) {
											atomicAdd(&impulse_sums_[v2037 * 2u + 11u], i32(v2055));
										}
									}
								}
							}
							if (v2011 > 0f) {
								let v2056 = (v2011 * bitcast<f32>(materials_[v57 + 1u].x));
								let v2057 = v1601 + v1647 * 27u;
								let v2058 = colliders_[v2057 + 24u];
								if (v2058.w != 4294967295u) {
									let v2059 = v1623 * 2u + v2058.w * 77u;
									let v2060 = bodies_[v2059 + 4u];
									let v2061 = bodies_[v2059 + 5u];
									let v2062 = (v45 - bitcast<f32>(v2060.y));
									let v2063 = (v46 - bitcast<f32>(v2061.x));
									let v2064 = (v47 - bitcast<f32>(v2061.y));
									let v2065 = ((v1642 * v2063) - (v1640 * v2064));
									let v2066 = ((v1638 * v2064) - (v1642 * v2062));
									let v2067 = ((v1640 * v2062) - (v1638 * v2063));
									let v2068 = bodies_[v2059 + 66u];
									let v2069 = bodies_[v2059 + 67u];
									let v2070 = bodies_[v2059 + 68u];
									let v2071 = bodies_[v2059 + 69u];
									let v2072 = bodies_[v2059 + 70u];
									let v2073 = ((v2065 * (((bitcast<f32>(v2068.y) * v2065) + (v2066 * bitcast<f32>(v2070.x))) + (v2067 * bitcast<f32>(v2071.y)))) + (v2066 * (((bitcast<f32>(v2069.x) * v2065) + (v2066 * bitcast<f32>(v2070.y))) + (v2067 * bitcast<f32>(v2072.x)))));
									let v2074 = v1602 * 2u + v1647 * 31u;
									let v2075 = ((v2056 * (bitcast<f32>(v2068.x) + (v2073 + (v2067 * (((v2065 * bitcast<f32>(v2069.y)) + (v2066 * bitcast<f32>(v2071.x))) + (v2067 * bitcast<f32>(v2072.y))))))) * 16777216f);
									let v2076 = wide_from_float(min(max(v2075, (-1e+15f)), 1e+15f));
									let v2077 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 12u], i32(v2076.x)));
									let v2078 = (u32((v2077 > (v2076.x ^ 4294967295u))) + vec2u(v2076.y >> 0u, 0u).x);
									if (v2078 != 0u) {
										atomicAdd(&impulse_sums_[v2074 * 2u + 13u], i32(v2078));
									}
									let v2079 = wide_from_float(min(max((v2056 * 16777216f), (-1e+15f)), 1e+15f));
									let v2080 = u32(atomicAdd(&impulse_sums_[v2074 * 2u + 14u], i32(v2079.x)));
									let v2081 = (u32((v2080 > (v2079.x ^ 4294967295u))) + vec2u(v2079.y >> 0u, 0u).x);
									if (v2081 != 0u) {
										atomicAdd(&impulse_sums_[v2074 * 2u + 15u], i32(v2081));
									}
								}
							}
							v1738 = v2020;
							v1739 = v2019;
							v1740 = v2018;
						}
						let v2082 = (v1632 + 1u);
						let v2083 = stack[0u];
						if (v2082 >= v2083) {
							v1628 = v2083;
							v1629 = v1738;
							v1630 = v1739;
							v1631 = v1740;
							break;
						}
						else {
							v1624 = v2082;
							v1625 = v1738;
							v1626 = v1739;
							v1627 = v1740;
							continue;
						}
					}
					v1591 = v1629;
					v1592 = v1630;
					v1593 = v1631;
					v1594 = v1628;
				}
				let v2084 = (v53 + (v390 + v1593));
				let v2085 = (v54 + (v391 + v1592));
				let v2086 = (v55 + (v392 + v1591));
				var v2087 = v2086;
				var v2088 = v2085;
				var v2089 = v2084;
				if (!select(v290, true, v439)) {
					let v2090 = contacts_[v374 + 1u];
					let v2091 = bitcast<f32>(v2090.x);
					let v2092 = bitcast<f32>(v2090.y);
					let v2093 = bitcast<f32>(v2090.z);
					let v2094 = contacts_[v374];
					let v2095 = (((v2091 * bitcast<f32>(v2094.x)) + (v2092 * bitcast<f32>(v2094.y))) + (v2093 * bitcast<f32>(v2094.z)));
					var v2096 = v1594;
					var v2097 = v2084;
					var v2098 = v2085;
					var v2099 = v2086;
					if (v2095 < 0f) {
						let v2100 = (((v2091 * v2091) + (v2092 * v2092)) + (v2093 * v2093));
						var v2101 = v2086;
						var v2102 = v2085;
						var v2103 = v2084;
						var v2104 = v1594;
						if ((v2095 * v2095) > (v2100 * 0.85f)) {
							let v2105 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2106 = (min(max((((v38 * v2100) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v2107 = contacts_[v374 + 1u];
							let v2108 = (v2107.w & 4095u);
							let v2109 = signature_[12u].z;
							let v2110 = v2109 + v2108 * 27u;
							let v2111 = colliders_[v2110 + 22u];
							let v2112 = colliders_[v2110 + 23u];
							let v2113 = bitcast<f32>(v2112.y);
							let v2114 = bitcast<f32>(v2112.z);
							let v2115 = bitcast<f32>(v2112.w);
							let v2116 = colliders_[v2110 + 21u];
							let v2117 = (v45 - bitcast<f32>(v2116.w));
							let v2118 = (v46 - bitcast<f32>(v2111.x));
							let v2119 = (v47 - bitcast<f32>(v2111.y));
							let v2120 = (bitcast<f32>(v2111.z) + ((v2114 * v2119) - (v2115 * v2118)));
							let v2121 = (bitcast<f32>(v2111.w) + ((v2115 * v2117) - (v2113 * v2119)));
							let v2122 = (bitcast<f32>(v2112.x) + ((v2113 * v2118) - (v2114 * v2117)));
							let v2123 = colliders_[v2110 + 2u];
							var v2124 = 0f;
							var v2125 = 0f;
							var v2126 = 0f;
							if (!(bitcast<f32>(v2123.z) == 0f)) {
								let v2127 = colliders_[v2110 + 19u];
								let v2128 = bitcast<f32>(v2127.z);
								let v2129 = bitcast<f32>(v2127.w);
								let v2130 = colliders_[v2110 + 20u];
								let v2131 = bitcast<f32>(v2130.x);
								let v2132 = (((v2117 * v2128) + (v2118 * v2129)) + (v2119 * v2131));
								let v2133 = bitcast<f32>(v2130.y);
								let v2134 = bitcast<f32>(v2130.z);
								let v2135 = bitcast<f32>(v2130.w);
								let v2136 = (((v2117 * v2133) + (v2118 * v2134)) + (v2119 * v2135));
								let v2137 = colliders_[v2110 + 21u];
								let v2138 = bitcast<f32>(v2137.x);
								let v2139 = bitcast<f32>(v2137.y);
								let v2140 = bitcast<f32>(v2137.z);
								let v2141 = (((v2117 * v2138) + (v2118 * v2139)) + (v2119 * v2140));
								let v2142 = colliders_[v2110 + 2u];
								let v2143 = bitcast<f32>(v2142.w);
								let v2144 = colliders_[v2110];
								let v2145 = ((v2107.w >> 12u) * 3u);
								let v2146 = v2144.z + v2145;
								let v2147 = pool_[v2146];
								let v2148 = bitcast<f32>(v2147.x);
								let v2149 = bitcast<f32>(v2147.y);
								let v2150 = bitcast<f32>(v2147.z);
								let v2151 = pool_[v2146 + 1u];
								let v2152 = bitcast<f32>(v2151.x);
								let v2153 = bitcast<f32>(v2151.y);
								let v2154 = bitcast<f32>(v2151.z);
								let v2155 = pool_[v2146 + 2u];
								let v2156 = bitcast<f32>(v2155.x);
								let v2157 = bitcast<f32>(v2155.y);
								let v2158 = bitcast<f32>(v2155.z);
								var v2159 = v2148;
								var v2160 = v2149;
								var v2161 = v2150;
								var v2162 = v2152;
								var v2163 = v2153;
								var v2164 = v2154;
								var v2165 = v2156;
								var v2166 = v2157;
								var v2167 = v2158;
								if (!(v2143 == 0f)) {
									let v2168 = colliders_[v2110 + 2u];
									let v2169 = v2168.x + v2145;
									let v2170 = pool_[v2169];
									let v2171 = pool_[v2169 + 1u];
									let v2172 = pool_[v2169 + 2u];
									v2159 = (v2148 - (v2143 * bitcast<f32>(v2170.x)));
									v2160 = (v2149 - (v2143 * bitcast<f32>(v2170.y)));
									v2161 = (v2150 - (v2143 * bitcast<f32>(v2170.z)));
									v2162 = (v2152 - (v2143 * bitcast<f32>(v2171.x)));
									v2163 = (v2153 - (v2143 * bitcast<f32>(v2171.y)));
									v2164 = (v2154 - (v2143 * bitcast<f32>(v2171.z)));
									v2165 = (v2156 - (v2143 * bitcast<f32>(v2172.x)));
									v2166 = (v2157 - (v2143 * bitcast<f32>(v2172.y)));
									v2167 = (v2158 - (v2143 * bitcast<f32>(v2172.z)));
								}
								let v2173 = colliders_[v2110 + 7u];
								let v2174 = colliders_[v2110 + 8u];
								let v2175 = colliders_[v2110 + 9u];
								let v2176 = (((v2132 * bitcast<f32>(v2173.y)) + (v2136 * bitcast<f32>(v2174.x))) + (v2141 * bitcast<f32>(v2174.w)));
								let v2177 = (((v2132 * bitcast<f32>(v2173.z)) + (v2136 * bitcast<f32>(v2174.y))) + (v2141 * bitcast<f32>(v2175.x)));
								let v2178 = (((v2132 * bitcast<f32>(v2173.w)) + (v2136 * bitcast<f32>(v2174.z))) + (v2141 * bitcast<f32>(v2175.y)));
								let v2179 = (v2162 - v2159);
								let v2180 = (v2163 - v2160);
								let v2181 = (v2164 - v2161);
								let v2182 = (v2165 - v2159);
								let v2183 = (v2166 - v2160);
								let v2184 = (v2167 - v2161);
								let v2185 = ((v2180 * v2184) - (v2181 * v2183));
								let v2186 = ((v2181 * v2182) - (v2179 * v2184));
								let v2187 = ((v2179 * v2183) - (v2180 * v2182));
								let v2188 = (v2159 - v2176);
								let v2189 = (v2160 - v2177);
								let v2190 = (v2161 - v2178);
								let v2191 = (v2162 - v2176);
								let v2192 = (v2163 - v2177);
								let v2193 = (v2164 - v2178);
								let v2194 = (v2165 - v2176);
								let v2195 = (v2166 - v2177);
								let v2196 = (v2167 - v2178);
								let v2197 = max(((v2187 * ((v2191 * v2195) - (v2194 * v2192))) + ((v2185 * ((v2192 * v2196) - (v2195 * v2193))) + (v2186 * ((v2194 * v2193) - (v2191 * v2196))))), 1e-30f);
								let v2198 = max(((v2187 * ((v2194 * v2189) - (v2188 * v2195))) + ((v2185 * ((v2195 * v2190) - (v2189 * v2196))) + (v2186 * ((v2188 * v2196) - (v2194 * v2190))))), 1e-30f);
								let v2199 = max(((v2187 * ((v2188 * v2192) - (v2191 * v2189))) + ((v2185 * ((v2189 * v2193) - (v2192 * v2190))) + (v2186 * ((v2191 * v2190) - (v2188 * v2193))))), 1e-30f);
								let v2200 = (1f / (v2199 + (v2197 + v2198)));
								let v2201 = (v2197 * v2200);
								let v2202 = (v2198 * v2200);
								let v2203 = (v2199 * v2200);
								let v2204 = colliders_[v2110 + 2u];
								let v2205 = v2204.x + v2145;
								let v2206 = pool_[v2205];
								let v2207 = pool_[v2205 + 1u];
								let v2208 = pool_[v2205 + 2u];
								let v2209 = ((bitcast<f32>(v2208.x) * v2203) + ((bitcast<f32>(v2206.x) * v2201) + (bitcast<f32>(v2207.x) * v2202)));
								let v2210 = ((bitcast<f32>(v2208.y) * v2203) + ((bitcast<f32>(v2206.y) * v2201) + (bitcast<f32>(v2207.y) * v2202)));
								let v2211 = ((bitcast<f32>(v2208.z) * v2203) + ((bitcast<f32>(v2206.z) * v2201) + (bitcast<f32>(v2207.z) * v2202)));
								let v2212 = colliders_[v2110 + 5u];
								let v2213 = colliders_[v2110 + 6u];
								let v2214 = (((bitcast<f32>(v2212.x) * v2209) + (bitcast<f32>(v2212.w) * v2210)) + (v2211 * bitcast<f32>(v2213.z)));
								let v2215 = (((bitcast<f32>(v2212.y) * v2209) + (bitcast<f32>(v2213.x) * v2210)) + (v2211 * bitcast<f32>(v2213.w)));
								let v2216 = (((bitcast<f32>(v2212.z) * v2209) + (bitcast<f32>(v2213.y) * v2210)) + (v2211 * bitcast<f32>(v2173.x)));
								v2124 = (((v2131 * v2214) + (v2135 * v2215)) + (v2140 * v2216));
								v2125 = (((v2129 * v2214) + (v2134 * v2215)) + (v2139 * v2216));
								v2126 = (((v2128 * v2214) + (v2133 * v2215)) + (v2138 * v2216));
							}
							let v2217 = (v2106 * ((v2120 + v2126) - v2084));
							let v2218 = (v2106 * ((v2121 + v2125) - v2085));
							let v2219 = (v2106 * ((v2122 + v2124) - v2086));
							let v2220 = (v2105 * v2217);
							let v2221 = (v2105 * v2218);
							let v2222 = (v2105 * v2219);
							let v2223 = colliders_[v2110 + 24u];
							let v2224 = bitcast<f32>(v2223.z);
							if (!(v2224 == 0f)) {
								if (!((((v2220 * v2220) + (v2221 * v2221)) + (v2222 * v2222)) == 0f)) {
									let v2225 = (1f / v2224);
									let v2226 = (v2225 * ((v2119 * v2221) - (v2118 * v2222)));
									let v2227 = (v2225 * ((v2117 * v2222) - (v2119 * v2220)));
									let v2228 = (v2225 * ((v2118 * v2220) - (v2117 * v2221)));
									let v2229 = signature_[14u].z;
									let v2230 = v2229 * 2u + v2108 * 31u;
									let v2231 = wide_from_float(min(max((v2220 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2232 = u32(atomicAdd(&impulse_sums_[v2230 * 2u], i32(v2231.x)));
									let v2233 = (u32((v2232 > (v2231.x ^ 4294967295u))) + vec2u(v2231.y >> 0u, 0u).x);
									if (v2233 != 0u) {
										atomicAdd(&impulse_sums_[v2230 * 2u + 1u], i32(v2233));
									}
									let v2234 = wide_from_float(min(max((v2221 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2235 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 2u], i32(v2234.x)));
									let v2236 = (u32((v2235 > (v2234.x ^ 4294967295u))) + vec2u(v2234.y >> 0u, 0u).x);
									if (v2236 != 0u) {
										atomicAdd(&impulse_sums_[v2230 * 2u + 3u], i32(v2236));
									}
									let v2237 = wide_from_float(min(max((v2222 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2238 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 4u], i32(v2237.x)));
									let v2239 = (u32((v2238 > (v2237.x ^ 4294967295u))) + vec2u(v2237.y >> 0u, 0u).x);
									if (v2239 != 0u) {
										atomicAdd(&impulse_sums_[v2230 * 2u + 5u], i32(v2239));
									}
									let v2240 = wide_from_float(min(max((v2226 * 16777216f), (-1e+15f)), 1e+15f));
									let v2241 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 6u], i32(v2240.x)));
									let v2242 = (u32((v2241 > (v2240.x ^ 4294967295u))) + vec2u(v2240.y >> 0u, 0u).x);
									if (v2242 != 0u) {
										atomicAdd(&impulse_sums_[v2230 * 2u + 7u], i32(v2242));
									}
									let v2243 = wide_from_float(min(max((v2227 * 16777216f), (-1e+15f)), 1e+15f));
									let v2244 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 8u], i32(v2243.x)));
									let v2245 = (u32((v2244 > (v2243.x ^ 4294967295u))) + vec2u(v2243.y >> 0u, 0u).x);
									if (v2245 != 0u) {
										atomicAdd(&impulse_sums_[v2230 * 2u + 9u], i32(v2245));
									}
									let v2246 = wide_from_float(min(max((v2228 * 16777216f), (-1e+15f)), 1e+15f));
									let v2247 = u32(atomicAdd(&impulse_sums_[v2230 * 2u + 10u], i32(v2246.x)));
									let v2248 = (u32((v2247 > (v2246.x ^ 4294967295u))) + vec2u(v2246.y >> 0u, 0u).x);
									if (v2248 != 0u) {
										atomicAdd(&impulse_sums_[v2230 * 2u + 11u], i32(v2248));
									}
								}
							}
							let v2249 = stack[0u];
							v2101 = (v2086 + v2219);
							v2102 = (v2085 + v2218);
							v2103 = (v2084 + v2217);
							v2104 = v2249;
						}
						v2096 = v2104;
						v2097 = v2103;
						v2098 = v2102;
						v2099 = v2101;
					}
					var v2250 = v2099;
					var v2251 = v2098;
					var v2252 = v2097;
					if (v2096 > 1u) {
						let v2253 = (v37 * 2.4f);
						let v2254 = stack[7u];
						let v2255 = ((v2254 & 2097152u) != 0u);
						var v2256 = 1u;
						var v2257 = false;
						var v2258 = bool();
						loop {
							let v2259 = v2256;
							let v2260 = v2257;
							let v2261 = v2259 * 2u;
							let v2262 = stack[v2261 * 4u + 1u];
							let v2263 = bitcast<f32>(v2262);
							let v2264 = stack[v2261 * 4u + 2u];
							let v2265 = bitcast<f32>(v2264);
							let v2266 = stack[v2261 * 4u + 3u];
							let v2267 = bitcast<f32>(v2266);
							let v2268 = stack[v2261 * 4u + 7u];
							let v2269 = ((v2268 & 2097152u) == 0u);
							let v2270 = stack[v2261 * 4u + 6u];
							let v2271 = ((v2268 & 1048576u) != 0u);
							var v2272 = 0u;
							var v2273 = v2260;
							var v2274 = bool();
							loop {
								let v2275 = v2272;
								let v2276 = v2273;
								let v2277 = v2275 * 2u;
								let v2278 = stack[v2277 * 4u + 1u];
								let v2279 = stack[v2277 * 4u + 2u];
								let v2280 = stack[v2277 * 4u + 3u];
								let v2281 = (((v2263 * bitcast<f32>(v2278)) + (v2265 * bitcast<f32>(v2279))) + (v2267 * bitcast<f32>(v2280)));
								var v2282 = true;
								if (v2281 <= (-0.999f)) {
									let v2283 = stack[v2261 * 4u + 4u];
									let v2284 = stack[v2277 * 4u + 4u];
									v2282 = (!((bitcast<f32>(v2283) + bitcast<f32>(v2284)) > v2253));
								}
								var v2285 = true;
								if v2269 {
									let v2286 = stack[v2277 * 4u + 7u];
									v2285 = select(v2255, true, ((v2286 & 2097152u) != 0u));
								}
								let v2287 = stack[v2277 * 4u + 6u];
								let v2288 = ((v2270 == v2287) & v2285);
								var v2289 = (!v2288);
								if (!select(v2271, true, v2288)) {
									let v2290 = stack[v2277 * 4u + 7u];
									v2289 = select(((abs(v2281) > 0.1f) & v2282), true, ((v2290 & 1048576u) != 0u));
								}
								let v2291 = (v2276 | v2289);
								let v2292 = (v2275 + 1u);
								if (v2292 == v2259) {
									v2274 = v2291;
									break;
								}
								else {
									v2272 = v2292;
									v2273 = v2291;
									continue;
								}
							}
							let v2293 = (v2259 + 1u);
							if (v2293 == v2096) {
								v2258 = v2274;
								break;
							}
							else {
								v2256 = v2293;
								v2257 = v2274;
								continue;
							}
						}
						var v2294 = v2099;
						var v2295 = v2098;
						var v2296 = v2097;
						if v2258 {
							let v2297 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2298 = (signature_[13u].x == 0u);
							var v2299 = f32();
							var v2300 = f32();
							var v2301 = f32();
							var v2302 = f32();
							var v2303 = f32();
							var v2304 = f32();
							var v2305 = v2298;
							if (!v2298) {
								let v2306 = stack[6u];
								var v2307 = f32();
								var v2308 = f32();
								var v2309 = f32();
								var v2310 = f32();
								var v2311 = f32();
								var v2312 = f32();
								var v2313 = true;
								if (v2306 != 4294967295u) {
									let v2314 = signature_[12u].z;
									let v2315 = v2314 + (v2306 & 4095u) * 27u;
									let v2316 = colliders_[v2315 + 22u];
									let v2317 = colliders_[v2315 + 23u];
									let v2318 = bitcast<f32>(v2317.y);
									let v2319 = bitcast<f32>(v2317.z);
									let v2320 = bitcast<f32>(v2317.w);
									let v2321 = colliders_[v2315 + 21u];
									let v2322 = (v45 - bitcast<f32>(v2321.w));
									let v2323 = (v46 - bitcast<f32>(v2316.x));
									let v2324 = (v47 - bitcast<f32>(v2316.y));
									let v2325 = (bitcast<f32>(v2316.z) + ((v2319 * v2324) - (v2320 * v2323)));
									let v2326 = (bitcast<f32>(v2316.w) + ((v2320 * v2322) - (v2318 * v2324)));
									let v2327 = (bitcast<f32>(v2317.x) + ((v2318 * v2323) - (v2319 * v2322)));
									let v2328 = colliders_[v2315 + 2u];
									var v2329 = 0f;
									var v2330 = 0f;
									var v2331 = 0f;
									if (!(bitcast<f32>(v2328.z) == 0f)) {
										let v2332 = colliders_[v2315 + 19u];
										let v2333 = bitcast<f32>(v2332.z);
										let v2334 = bitcast<f32>(v2332.w);
										let v2335 = colliders_[v2315 + 20u];
										let v2336 = bitcast<f32>(v2335.x);
										let v2337 = (((v2322 * v2333) + (v2323 * v2334)) + (v2324 * v2336));
										let v2338 = bitcast<f32>(v2335.y);
										let v2339 = bitcast<f32>(v2335.z);
										let v2340 = bitcast<f32>(v2335.w);
										let v2341 = (((v2322 * v2338) + (v2323 * v2339)) + (v2324 * v2340));
										let v2342 = colliders_[v2315 + 21u];
										let v2343 = bitcast<f32>(v2342.x);
										let v2344 = bitcast<f32>(v2342.y);
										let v2345 = bitcast<f32>(v2342.z);
										let v2346 = (((v2322 * v2343) + (v2323 * v2344)) + (v2324 * v2345));
										let v2347 = colliders_[v2315 + 2u];
										let v2348 = bitcast<f32>(v2347.w);
										let v2349 = colliders_[v2315];
										let v2350 = (((v2306 | (v2254 << 12u)) >> 12u) * 3u);
										let v2351 = v2349.z + v2350;
										let v2352 = pool_[v2351];
										let v2353 = bitcast<f32>(v2352.x);
										let v2354 = bitcast<f32>(v2352.y);
										let v2355 = bitcast<f32>(v2352.z);
										let v2356 = pool_[v2351 + 1u];
										let v2357 = bitcast<f32>(v2356.x);
										let v2358 = bitcast<f32>(v2356.y);
										let v2359 = bitcast<f32>(v2356.z);
										let v2360 = pool_[v2351 + 2u];
										let v2361 = bitcast<f32>(v2360.x);
										let v2362 = bitcast<f32>(v2360.y);
										let v2363 = bitcast<f32>(v2360.z);
										var v2364 = v2353;
										var v2365 = v2354;
										var v2366 = v2355;
										var v2367 = v2357;
										var v2368 = v2358;
										var v2369 = v2359;
										var v2370 = v2361;
										var v2371 = v2362;
										var v2372 = v2363;
										if (!(v2348 == 0f)) {
											let v2373 = colliders_[v2315 + 2u];
											let v2374 = v2373.x + v2350;
											let v2375 = pool_[v2374];
											let v2376 = pool_[v2374 + 1u];
											let v2377 = pool_[v2374 + 2u];
											v2364 = (v2353 - (v2348 * bitcast<f32>(v2375.x)));
											v2365 = (v2354 - (v2348 * bitcast<f32>(v2375.y)));
											v2366 = (v2355 - (v2348 * bitcast<f32>(v2375.z)));
											v2367 = (v2357 - (v2348 * bitcast<f32>(v2376.x)));
											v2368 = (v2358 - (v2348 * bitcast<f32>(v2376.y)));
											v2369 = (v2359 - (v2348 * bitcast<f32>(v2376.z)));
											v2370 = (v2361 - (v2348 * bitcast<f32>(v2377.x)));
											v2371 = (v2362 - (v2348 * bitcast<f32>(v2377.y)));
											v2372 = (v2363 - (v2348 * bitcast<f32>(v2377.z)));
										}
										let v2378 = colliders_[v2315 + 7u];
										let v2379 = colliders_[v2315 + 8u];
										let v2380 = colliders_[v2315 + 9u];
										let v2381 = (((v2337 * bitcast<f32>(v2378.y)) + (v2341 * bitcast<f32>(v2379.x))) + (v2346 * bitcast<f32>(v2379.w)));
										let v2382 = (((v2337 * bitcast<f32>(v2378.z)) + (v2341 * bitcast<f32>(v2379.y))) + (v2346 * bitcast<f32>(v2380.x)));
										let v2383 = (((v2337 * bitcast<f32>(v2378.w)) + (v2341 * bitcast<f32>(v2379.z))) + (v2346 * bitcast<f32>(v2380.y)));
										let v2384 = (v2367 - v2364);
										let v2385 = (v2368 - v2365);
										let v2386 = (v2369 - v2366);
										let v2387 = (v2370 - v2364);
										let v2388 = (v2371 - v2365);
										let v2389 = (v2372 - v2366);
										let v2390 = ((v2385 * v2389) - (v2386 * v2388));
										let v2391 = ((v2386 * v2387) - (v2384 * v2389));
										let v2392 = ((v2384 * v2388) - (v2385 * v2387));
										let v2393 = (v2364 - v2381);
										let v2394 = (v2365 - v2382);
										let v2395 = (v2366 - v2383);
										let v2396 = (v2367 - v2381);
										let v2397 = (v2368 - v2382);
										let v2398 = (v2369 - v2383);
										let v2399 = (v2370 - v2381);
										let v2400 = (v2371 - v2382);
										let v2401 = (v2372 - v2383);
										let v2402 = max(((v2392 * ((v2396 * v2400) - (v2399 * v2397))) + ((v2390 * ((v2397 * v2401) - (v2400 * v2398))) + (v2391 * ((v2399 * v2398) - (v2396 * v2401))))), 1e-30f);
										let v2403 = max(((v2392 * ((v2399 * v2394) - (v2393 * v2400))) + ((v2390 * ((v2400 * v2395) - (v2394 * v2401))) + (v2391 * ((v2393 * v2401) - (v2399 * v2395))))), 1e-30f);
										let v2404 = max(((v2392 * ((v2393 * v2397) - (v2396 * v2394))) + ((v2390 * ((v2394 * v2398) - (v2397 * v2395))) + (v2391 * ((v2396 * v2395) - (v2393 * v2398))))), 1e-30f);
										let v2405 = (1f / (v2404 + (v2402 + v2403)));
										let v2406 = (v2402 * v2405);
										let v2407 = (v2403 * v2405);
										let v2408 = (v2404 * v2405);
										let v2409 = colliders_[v2315 + 2u];
										let v2410 = v2409.x + v2350;
										let v2411 = pool_[v2410];
										let v2412 = pool_[v2410 + 1u];
										let v2413 = pool_[v2410 + 2u];
										let v2414 = ((bitcast<f32>(v2413.x) * v2408) + ((bitcast<f32>(v2411.x) * v2406) + (bitcast<f32>(v2412.x) * v2407)));
										let v2415 = ((bitcast<f32>(v2413.y) * v2408) + ((bitcast<f32>(v2411.y) * v2406) + (bitcast<f32>(v2412.y) * v2407)));
										let v2416 = ((bitcast<f32>(v2413.z) * v2408) + ((bitcast<f32>(v2411.z) * v2406) + (bitcast<f32>(v2412.z) * v2407)));
										let v2417 = colliders_[v2315 + 5u];
										let v2418 = colliders_[v2315 + 6u];
										let v2419 = (((bitcast<f32>(v2417.x) * v2414) + (bitcast<f32>(v2417.w) * v2415)) + (v2416 * bitcast<f32>(v2418.z)));
										let v2420 = (((bitcast<f32>(v2417.y) * v2414) + (bitcast<f32>(v2418.x) * v2415)) + (v2416 * bitcast<f32>(v2418.w)));
										let v2421 = (((bitcast<f32>(v2417.z) * v2414) + (bitcast<f32>(v2418.y) * v2415)) + (v2416 * bitcast<f32>(v2378.x)));
										v2329 = (((v2336 * v2419) + (v2340 * v2420)) + (v2345 * v2421));
										v2330 = (((v2334 * v2419) + (v2339 * v2420)) + (v2344 * v2421));
										v2331 = (((v2333 * v2419) + (v2338 * v2420)) + (v2343 * v2421));
									}
									let v2422 = bitcast<f32>(signature_[5u].z);
									let v2423 = bitcast<f32>(signature_[5u].w);
									let v2424 = bitcast<f32>(signature_[6u].x);
									let v2425 = bitcast<f32>(signature_[6u].y);
									let v2426 = bitcast<f32>(signature_[6u].z);
									let v2427 = bitcast<f32>(signature_[6u].w);
									let v2428 = (v385 + bitcast<f32>(signature_[1u].y));
									let v2429 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2422 * v2428));
									let v2430 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2423 * v2428));
									let v2431 = ((v47 - bitcast<f32>(signature_[5u].y)) + (v2424 * v2428));
									v2307 = (v2327 + v2329);
									v2308 = (v2326 + v2330);
									v2309 = (v2325 + v2331);
									v2310 = (v2422 + ((v2426 * v2431) - (v2430 * v2427)));
									v2311 = (v2423 + ((v2429 * v2427) - (v2425 * v2431)));
									v2312 = (v2424 + ((v2425 * v2430) - (v2426 * v2429)));
									v2313 = false;
								}
								v2299 = v2307;
								v2300 = v2308;
								v2301 = v2309;
								v2302 = v2310;
								v2303 = v2311;
								v2304 = v2312;
								v2305 = v2313;
							}
							var v2432 = v2304;
							var v2433 = v2303;
							var v2434 = v2302;
							var v2435 = v2301;
							var v2436 = v2300;
							var v2437 = v2299;
							if v2305 {
								let v2438 = bitcast<f32>(signature_[5u].z);
								let v2439 = bitcast<f32>(signature_[5u].w);
								let v2440 = bitcast<f32>(signature_[6u].x);
								let v2441 = (v385 + bitcast<f32>(signature_[1u].y));
								let v2442 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2438 * v2441));
								let v2443 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2439 * v2441));
								let v2444 = ((v47 - bitcast<f32>(signature_[5u].y)) + (v2440 * v2441));
								let v2445 = bitcast<f32>(signature_[6u].y);
								let v2446 = bitcast<f32>(signature_[6u].z);
								let v2447 = bitcast<f32>(signature_[6u].w);
								let v2448 = (v2438 + ((v2446 * v2444) - (v2443 * v2447)));
								let v2449 = (v2439 + ((v2442 * v2447) - (v2445 * v2444)));
								let v2450 = (v2440 + ((v2445 * v2443) - (v2446 * v2442)));
								v2432 = v2450;
								v2433 = v2449;
								v2434 = v2448;
								v2435 = v2448;
								v2436 = v2449;
								v2437 = v2450;
							}
							let v2451 = (v2097 - v2435);
							let v2452 = (v2098 - v2436);
							let v2453 = (v2099 - v2437);
							let v2454 = signature_[12u].z;
							var v2455 = 0u;
							var v2456 = sqrt((((v2451 * v2451) + (v2452 * v2452)) + (v2453 * v2453)));
							var v2457 = f32();
							loop {
								let v2458 = v2455;
								let v2459 = v2456;
								let v2460 = v2458 * 2u;
								let v2461 = stack[v2460 * 4u + 6u];
								var v2462 = v2432;
								var v2463 = v2433;
								var v2464 = v2434;
								if (!select((v2461 == 4294967295u), true, v2298)) {
									let v2465 = v2454 + (v2461 & 4095u) * 27u;
									let v2466 = colliders_[v2465 + 22u];
									let v2467 = colliders_[v2465 + 23u];
									let v2468 = bitcast<f32>(v2467.y);
									let v2469 = bitcast<f32>(v2467.z);
									let v2470 = bitcast<f32>(v2467.w);
									let v2471 = colliders_[v2465 + 21u];
									let v2472 = (v45 - bitcast<f32>(v2471.w));
									let v2473 = (v46 - bitcast<f32>(v2466.x));
									let v2474 = (v47 - bitcast<f32>(v2466.y));
									let v2475 = (bitcast<f32>(v2466.z) + ((v2469 * v2474) - (v2470 * v2473)));
									let v2476 = (bitcast<f32>(v2466.w) + ((v2470 * v2472) - (v2468 * v2474)));
									let v2477 = (bitcast<f32>(v2467.x) + ((v2468 * v2473) - (v2469 * v2472)));
									let v2478 = colliders_[v2465 + 2u];
									var v2479 = 0f;
									var v2480 = 0f;
									var v2481 = 0f;
									if (!(bitcast<f32>(v2478.z) == 0f)) {
										let v2482 = stack[v2460 * 4u + 7u];
										let v2483 = colliders_[v2465 + 19u];
										let v2484 = bitcast<f32>(v2483.z);
										let v2485 = bitcast<f32>(v2483.w);
										let v2486 = colliders_[v2465 + 20u];
										let v2487 = bitcast<f32>(v2486.x);
										let v2488 = (((v2472 * v2484) + (v2473 * v2485)) + (v2474 * v2487));
										let v2489 = bitcast<f32>(v2486.y);
										let v2490 = bitcast<f32>(v2486.z);
										let v2491 = bitcast<f32>(v2486.w);
										let v2492 = (((v2472 * v2489) + (v2473 * v2490)) + (v2474 * v2491));
										let v2493 = colliders_[v2465 + 21u];
										let v2494 = bitcast<f32>(v2493.x);
										let v2495 = bitcast<f32>(v2493.y);
										let v2496 = bitcast<f32>(v2493.z);
										let v2497 = (((v2472 * v2494) + (v2473 * v2495)) + (v2474 * v2496));
										let v2498 = colliders_[v2465 + 2u];
										let v2499 = bitcast<f32>(v2498.w);
										let v2500 = colliders_[v2465];
										let v2501 = ((((v2482 << 12u) | v2461) >> 12u) * 3u);
										let v2502 = v2500.z + v2501;
										let v2503 = pool_[v2502];
										let v2504 = bitcast<f32>(v2503.x);
										let v2505 = bitcast<f32>(v2503.y);
										let v2506 = bitcast<f32>(v2503.z);
										let v2507 = pool_[v2502 + 1u];
										let v2508 = bitcast<f32>(v2507.x);
										let v2509 = bitcast<f32>(v2507.y);
										let v2510 = bitcast<f32>(v2507.z);
										let v2511 = pool_[v2502 + 2u];
										let v2512 = bitcast<f32>(v2511.x);
										let v2513 = bitcast<f32>(v2511.y);
										let v2514 = bitcast<f32>(v2511.z);
										var v2515 = v2504;
										var v2516 = v2505;
										var v2517 = v2506;
										var v2518 = v2508;
										var v2519 = v2509;
										var v2520 = v2510;
										var v2521 = v2512;
										var v2522 = v2513;
										var v2523 = v2514;
										if (!(v2499 == 0f)) {
											let v2524 = colliders_[v2465 + 2u];
											let v2525 = v2524.x + v2501;
											let v2526 = pool_[v2525];
											let v2527 = pool_[v2525 + 1u];
											let v2528 = pool_[v2525 + 2u];
											v2515 = (v2504 - (v2499 * bitcast<f32>(v2526.x)));
											v2516 = (v2505 - (v2499 * bitcast<f32>(v2526.y)));
											v2517 = (v2506 - (v2499 * bitcast<f32>(v2526.z)));
											v2518 = (v2508 - (v2499 * bitcast<f32>(v2527.x)));
											v2519 = (v2509 - (v2499 * bitcast<f32>(v2527.y)));
											v2520 = (v2510 - (v2499 * bitcast<f32>(v2527.z)));
											v2521 = (v2512 - (v2499 * bitcast<f32>(v2528.x)));
											v2522 = (v2513 - (v2499 * bitcast<f32>(v2528.y)));
											v2523 = (v2514 - (v2499 * bitcast<f32>(v2528.z)));
										}
										let v2529 = colliders_[v2465 + 7u];
										let v2530 = colliders_[v2465 + 8u];
										let v2531 = colliders_[v2465 + 9u];
										let v2532 = (((v2488 * bitcast<f32>(v2529.y)) + (v2492 * bitcast<f32>(v2530.x))) + (v2497 * bitcast<f32>(v2530.w)));
										let v2533 = (((v2488 * bitcast<f32>(v2529.z)) + (v2492 * bitcast<f32>(v2530.y))) + (v2497 * bitcast<f32>(v2531.x)));
										let v2534 = (((v2488 * bitcast<f32>(v2529.w)) + (v2492 * bitcast<f32>(v2530.z))) + (v2497 * bitcast<f32>(v2531.y)));
										let v2535 = (v2518 - v2515);
										let v2536 = (v2519 - v2516);
										let v2537 = (v2520 - v2517);
										let v2538 = (v2521 - v2515);
										let v2539 = (v2522 - v2516);
										let v2540 = (v2523 - v2517);
										let v2541 = ((v2536 * v2540) - (v2537 * v2539));
										let v2542 = ((v2537 * v2538) - (v2535 * v2540));
										let v2543 = ((v2535 * v2539) - (v2536 * v2538));
										let v2544 = (v2515 - v2532);
										let v2545 = (v2516 - v2533);
										let v2546 = (v2517 - v2534);
										let v2547 = (v2518 - v2532);
										let v2548 = (v2519 - v2533);
										let v2549 = (v2520 - v2534);
										let v2550 = (v2521 - v2532);
										let v2551 = (v2522 - v2533);
										let v2552 = (v2523 - v2534);
										let v2553 = max(((v2543 * ((v2547 * v2551) - (v2550 * v2548))) + ((v2541 * ((v2548 * v2552) - (v2551 * v2549))) + (v2542 * ((v2550 * v2549) - (v2547 * v2552))))), 1e-30f);
										let v2554 = max(((v2543 * ((v2550 * v2545) - (v2544 * v2551))) + ((v2541 * ((v2551 * v2546) - (v2545 * v2552))) + (v2542 * ((v2544 * v2552) - (v2550 * v2546))))), 1e-30f);
										let v2555 = max(((v2543 * ((v2544 * v2548) - (v2547 * v2545))) + ((v2541 * ((v2545 * v2549) - (v2548 * v2546))) + (v2542 * ((v2547 * v2546) - (v2544 * v2549))))), 1e-30f);
										let v2556 = (1f / (v2555 + (v2553 + v2554)));
										let v2557 = (v2553 * v2556);
										let v2558 = (v2554 * v2556);
										let v2559 = (v2555 * v2556);
										let v2560 = colliders_[v2465 + 2u];
										let v2561 = v2560.x + v2501;
										let v2562 = pool_[v2561];
										let v2563 = pool_[v2561 + 1u];
										let v2564 = pool_[v2561 + 2u];
										let v2565 = ((bitcast<f32>(v2564.x) * v2559) + ((bitcast<f32>(v2562.x) * v2557) + (bitcast<f32>(v2563.x) * v2558)));
										let v2566 = ((bitcast<f32>(v2564.y) * v2559) + ((bitcast<f32>(v2562.y) * v2557) + (bitcast<f32>(v2563.y) * v2558)));
										let v2567 = ((bitcast<f32>(v2564.z) * v2559) + ((bitcast<f32>(v2562.z) * v2557) + (bitcast<f32>(v2563.z) * v2558)));
										let v2568 = colliders_[v2465 + 5u];
										let v2569 = colliders_[v2465 + 6u];
										let v2570 = (((bitcast<f32>(v2568.x) * v2565) + (bitcast<f32>(v2568.w) * v2566)) + (v2567 * bitcast<f32>(v2569.z)));
										let v2571 = (((bitcast<f32>(v2568.y) * v2565) + (bitcast<f32>(v2569.x) * v2566)) + (v2567 * bitcast<f32>(v2569.w)));
										let v2572 = (((bitcast<f32>(v2568.z) * v2565) + (bitcast<f32>(v2569.y) * v2566)) + (v2567 * bitcast<f32>(v2529.x)));
										v2479 = (((v2487 * v2570) + (v2491 * v2571)) + (v2496 * v2572));
										v2480 = (((v2485 * v2570) + (v2490 * v2571)) + (v2495 * v2572));
										v2481 = (((v2484 * v2570) + (v2489 * v2571)) + (v2494 * v2572));
									}
									v2462 = (v2477 + v2479);
									v2463 = (v2476 + v2480);
									v2464 = (v2475 + v2481);
								}
								let v2573 = (v2464 - v2435);
								let v2574 = (v2463 - v2436);
								let v2575 = (v2462 - v2437);
								let v2576 = max((sqrt((((v2573 * v2573) + (v2574 * v2574)) + (v2575 * v2575))) * 1e+02f), v2459);
								let v2577 = (v2458 + 1u);
								if (v2577 == v2096) {
									v2457 = v2576;
									break;
								}
								else {
									v2455 = v2577;
									v2456 = v2576;
									continue;
								}
							}
							let v2578 = ((v41 * 0.6f) * sqrt((abs(v49) / v2297)));
							var v2579 = v2099;
							var v2580 = v2098;
							var v2581 = v2097;
							if (!(v2457 >= v2578)) {
								let v2582 = (((1f - (v2457 / v2578)) * 0.5f) / f32(v2096));
								let v2583 = (v2297 * v2582);
								let v2584 = wide_from_float(min(max((v2583 * 16777216f), (-1e+15f)), 1e+15f));
								let v2585 = (v2584.x ^ 4294967295u);
								let v2586 = vec2u(v2584.y >> 0u, 0u).x;
								let v2587 = signature_[14u].z;
								let v2588 = signature_[13u].z;
								var v2589 = 0u;
								var v2590 = v2099;
								var v2591 = v2098;
								var v2592 = v2097;
								var v2593 = f32();
								var v2594 = f32();
								var v2595 = f32();
								loop {
									let v2596 = v2589;
									let v2597 = v2590;
									let v2598 = v2591;
									let v2599 = v2592;
									let v2600 = v2596 * 2u;
									let v2601 = stack[v2600 * 4u + 6u];
									let v2602 = (v2601 == 4294967295u);
									let v2603 = (!v2602);
									var v2604 = v2432;
									var v2605 = v2433;
									var v2606 = v2434;
									if (!select(v2602, true, v2298)) {
										let v2607 = v2454 + (v2601 & 4095u) * 27u;
										let v2608 = colliders_[v2607 + 22u];
										let v2609 = colliders_[v2607 + 23u];
										let v2610 = bitcast<f32>(v2609.y);
										let v2611 = bitcast<f32>(v2609.z);
										let v2612 = bitcast<f32>(v2609.w);
										let v2613 = colliders_[v2607 + 21u];
										let v2614 = (v45 - bitcast<f32>(v2613.w));
										let v2615 = (v46 - bitcast<f32>(v2608.x));
										let v2616 = (v47 - bitcast<f32>(v2608.y));
										let v2617 = (bitcast<f32>(v2608.z) + ((v2611 * v2616) - (v2612 * v2615)));
										let v2618 = (bitcast<f32>(v2608.w) + ((v2612 * v2614) - (v2610 * v2616)));
										let v2619 = (bitcast<f32>(v2609.x) + ((v2610 * v2615) - (v2611 * v2614)));
										let v2620 = colliders_[v2607 + 2u];
										var v2621 = 0f;
										var v2622 = 0f;
										var v2623 = 0f;
										if (!(bitcast<f32>(v2620.z) == 0f)) {
											let v2624 = stack[v2600 * 4u + 7u];
											let v2625 = colliders_[v2607 + 19u];
											let v2626 = bitcast<f32>(v2625.z);
											let v2627 = bitcast<f32>(v2625.w);
											let v2628 = colliders_[v2607 + 20u];
											let v2629 = bitcast<f32>(v2628.x);
											let v2630 = (((v2614 * v2626) + (v2615 * v2627)) + (v2616 * v2629));
											let v2631 = bitcast<f32>(v2628.y);
											let v2632 = bitcast<f32>(v2628.z);
											let v2633 = bitcast<f32>(v2628.w);
											let v2634 = (((v2614 * v2631) + (v2615 * v2632)) + (v2616 * v2633));
											let v2635 = colliders_[v2607 + 21u];
											let v2636 = bitcast<f32>(v2635.x);
											let v2637 = bitcast<f32>(v2635.y);
											let v2638 = bitcast<f32>(v2635.z);
											let v2639 = (((v2614 * v2636) + (v2615 * v2637)) + (v2616 * v2638));
											let v2640 = colliders_[v2607 + 2u];
											let v2641 = bitcast<f32>(v2640.w);
											let v2642 = colliders_[v2607];
											let v2643 = ((((v2624 << 12u) | v2601) >> 12u) * 3u);
											let v2644 = v2642.z + v2643;
											let v2645 = pool_[v2644];
											let v2646 = bitcast<f32>(v2645.x);
											let v2647 = bitcast<f32>(v2645.y);
											let v2648 = bitcast<f32>(v2645.z);
											let v2649 = pool_[v2644 + 1u];
											let v2650 = bitcast<f32>(v2649.x);
											let v2651 = bitcast<f32>(v2649.y);
											let v2652 = bitcast<f32>(v2649.z);
											let v2653 = pool_[v2644 + 2u];
											let v2654 = bitcast<f32>(v2653.x);
											let v2655 = bitcast<f32>(v2653.y);
											let v2656 = bitcast<f32>(v2653.z);
											var v2657 = v2646;
											var v2658 = v2647;
											var v2659 = v2648;
											var v2660 = v2650;
											var v2661 = v2651;
											var v2662 = v2652;
											var v2663 = v2654;
											var v2664 = v2655;
											var v2665 = v2656;
											if (!(v2641 == 0f)) {
												let v2666 = colliders_[v2607 + 2u];
												let v2667 = v2666.x + v2643;
												let v2668 = pool_[v2667];
												let v2669 = pool_[v2667 + 1u];
												let v2670 = pool_[v2667 + 2u];
												v2657 = (v2646 - (v2641 * bitcast<f32>(v2668.x)));
												v2658 = (v2647 - (v2641 * bitcast<f32>(v2668.y)));
												v2659 = (v2648 - (v2641 * bitcast<f32>(v2668.z)));
												v2660 = (v2650 - (v2641 * bitcast<f32>(v2669.x)));
												v2661 = (v2651 - (v2641 * bitcast<f32>(v2669.y)));
												v2662 = (v2652 - (v2641 * bitcast<f32>(v2669.z)));
												v2663 = (v2654 - (v2641 * bitcast<f32>(v2670.x)));
												v2664 = (v2655 - (v2641 * bitcast<f32>(v2670.y)));
												v2665 = (v2656 - (v2641 * bitcast<f32>(v2670.z)));
											}
											let v2671 = colliders_[v2607 + 7u];
											let v2672 = colliders_[v2607 + 8u];
											let v2673 = colliders_[v2607 + 9u];
											let v2674 = (((v2630 * bitcast<f32>(v2671.y)) + (v2634 * bitcast<f32>(v2672.x))) + (v2639 * bitcast<f32>(v2672.w)));
											let v2675 = (((v2630 * bitcast<f32>(v2671.z)) + (v2634 * bitcast<f32>(v2672.y))) + (v2639 * bitcast<f32>(v2673.x)));
											let v2676 = (((v2630 * bitcast<f32>(v2671.w)) + (v2634 * bitcast<f32>(v2672.z))) + (v2639 * bitcast<f32>(v2673.y)));
											let v2677 = (v2660 - v2657);
											let v2678 = (v2661 - v2658);
											let v2679 = (v2662 - v2659);
											let v2680 = (v2663 - v2657);
											let v2681 = (v2664 - v2658);
											let v2682 = (v2665 - v2659);
											let v2683 = ((v2678 * v2682) - (v2679 * v2681));
											let v2684 = ((v2679 * v2680) - (v2677 * v2682));
											let v2685 = ((v2677 * v2681) - (v2678 * v2680));
											let v2686 = (v2657 - v2674);
											let v2687 = (v2658 - v2675);
											let v2688 = (v2659 - v2676);
											let v2689 = (v2660 - v2674);
											let v2690 = (v2661 - v2675);
											let v2691 = (v2662 - v2676);
											let v2692 = (v2663 - v2674);
											let v2693 = (v2664 - v2675);
											let v2694 = (v2665 - v2676);
											let v2695 = max(((v2685 * ((v2689 * v2693) - (v2692 * v2690))) + ((v2683 * ((v2690 * v2694) - (v2693 * v2691))) + (v2684 * ((v2692 * v2691) - (v2689 * v2694))))), 1e-30f);
											let v2696 = max(((v2685 * ((v2692 * v2687) - (v2686 * v2693))) + ((v2683 * ((v2693 * v2688) - (v2687 * v2694))) + (v2684 * ((v2686 * v2694) - (v2692 * v2688))))), 1e-30f);
											let v2697 = max(((v2685 * ((v2686 * v2690) - (v2689 * v2687))) + ((v2683 * ((v2687 * v2691) - (v2690 * v2688))) + (v2684 * ((v2689 * v2688) - (v2686 * v2691))))), 1e-30f);
											let v2698 = (1f / (v2697 + (v2695 + v2696)));
											let v2699 = (v2695 * v2698);
											let v2700 = (v2696 * v2698);
											let v2701 = (v2697 * v2698);
											let v2702 = colliders_[v2607 + 2u];
											let v2703 = v2702.x + v2643;
											let v2704 = pool_[v2703];
											let v2705 = pool_[v2703 + 1u];
											let v2706 = pool_[v2703 + 2u];
											let v2707 = ((bitcast<f32>(v2706.x) * v2701) + ((bitcast<f32>(v2704.x) * v2699) + (bitcast<f32>(v2705.x) * v2700)));
											let v2708 = ((bitcast<f32>(v2706.y) * v2701) + ((bitcast<f32>(v2704.y) * v2699) + (bitcast<f32>(v2705.y) * v2700)));
											let v2709 = ((bitcast<f32>(v2706.z) * v2701) + ((bitcast<f32>(v2704.z) * v2699) + (bitcast<f32>(v2705.z) * v2700)));
											let v2710 = colliders_[v2607 + 5u];
											let v2711 = colliders_[v2607 + 6u];
											let v2712 = (((bitcast<f32>(v2710.x) * v2707) + (bitcast<f32>(v2710.w) * v2708)) + (v2709 * bitcast<f32>(v2711.z)));
											let v2713 = (((bitcast<f32>(v2710.y) * v2707) + (bitcast<f32>(v2711.x) * v2708)) + (v2709 * bitcast<f32>(v2711.w)));
											let v2714 = (((bitcast<f32>(v2710.z) * v2707) + (bitcast<f32>(v2711.y) * v2708)) + (v2709 * bitcast<f32>(v2671.x)));
											v2621 = (((v2629 * v2712) + (v2633 * v2713)) + (v2638 * v2714));
											v2622 = (((v2627 * v2712) + (v2632 * v2713)) + (v2637 * v2714));
											v2623 = (((v2626 * v2712) + (v2631 * v2713)) + (v2636 * v2714));
										}
										v2604 = (v2619 + v2621);
										v2605 = (v2618 + v2622);
										v2606 = (v2617 + v2623);
									}
									let v2715 = (v2582 * (v2606 - v2097));
									let v2716 = (v2582 * (v2605 - v2098));
									let v2717 = (v2582 * (v2604 - v2099));
									let v2718 = (v2599 + v2715);
									let v2719 = (v2598 + v2716);
									let v2720 = (v2597 + v2717);
									let v2721 = (v2297 * v2715);
									let v2722 = (v2297 * v2716);
									let v2723 = (v2297 * v2717);
									if v2603 {
										let v2724 = v2454 + v2601 * 27u;
										let v2725 = colliders_[v2724 + 24u];
										let v2726 = bitcast<f32>(v2725.z);
										if (!(v2726 == 0f)) {
											if (!((((v2721 * v2721) + (v2722 * v2722)) + (v2723 * v2723)) == 0f)) {
												let v2727 = colliders_[v2724 + 21u];
												let v2728 = colliders_[v2724 + 22u];
												let v2729 = (v45 - bitcast<f32>(v2727.w));
												let v2730 = (v46 - bitcast<f32>(v2728.x));
												let v2731 = (v47 - bitcast<f32>(v2728.y));
												let v2732 = (1f / v2726);
												let v2733 = (v2732 * ((v2722 * v2731) - (v2723 * v2730)));
												let v2734 = (v2732 * ((v2723 * v2729) - (v2721 * v2731)));
												let v2735 = (v2732 * ((v2721 * v2730) - (v2722 * v2729)));
												let v2736 = v2587 * 2u + v2601 * 31u;
												let v2737 = wide_from_float(min(max((v2721 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2738 = u32(atomicAdd(&impulse_sums_[v2736 * 2u], i32(v2737.x)));
												let v2739 = (u32((v2738 > (v2737.x ^ 4294967295u))) + vec2u(v2737.y >> 0u, 0u).x);
												if (v2739 != 0u) {
													atomicAdd(&impulse_sums_[v2736 * 2u + 1u], i32(v2739));
												}
												let v2740 = wide_from_float(min(max((v2722 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2741 = u32(atomicAdd(&impulse_sums_[v2736 * 2u + 2u], i32(v2740.x)));
												let v2742 = (u32((v2741 > (v2740.x ^ 4294967295u))) + vec2u(v2740.y >> 0u, 0u).x);
												if (v2742 != 0u) {
													atomicAdd(&impulse_sums_[v2736 * 2u + 3u], i32(v2742));
												}
												let v2743 = wide_from_float(min(max((v2723 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2744 = u32(atomicAdd(&impulse_sums_[v2736 * 2u + 4u], i32(v2743.x)));
												let v2745 = (u32((v2744 > (v2743.x ^ 4294967295u))) + vec2u(v2743.y >> 0u, 0u).x);
												if (v2745 != 0u) {
													atomicAdd(&impulse_sums_[v2736 * 2u + 5u], i32(v2745));
												}
												let v2746 = wide_from_float(min(max((v2733 * 16777216f), (-1e+15f)), 1e+15f));
												let v2747 = u32(atomicAdd(&impulse_sums_[v2736 * 2u + 6u], i32(v2746.x)));
												let v2748 = (u32((v2747 > (v2746.x ^ 4294967295u))) + vec2u(v2746.y >> 0u, 0u).x);
												if (v2748 != 0u) {
													atomicAdd(&impulse_sums_[v2736 * 2u + 7u], i32(v2748));
												}
												let v2749 = wide_from_float(min(max((v2734 * 16777216f), (-1e+15f)), 1e+15f));
												let v2750 = u32(atomicAdd(&impulse_sums_[v2736 * 2u + 8u], i32(v2749.x)));
												let v2751 = (u32((v2750 > (v2749.x ^ 4294967295u))) + vec2u(v2749.y >> 0u, 0u).x);
												if (v2751 != 0u) {
													atomicAdd(&impulse_sums_[v2736 * 2u + 9u], i32(v2751));
												}
												let v2752 = wide_from_float(min(max((v2735 * 16777216f), (-1e+15f)), 1e+15f));
												let v2753 = u32(atomicAdd(&impulse_sums_[v2736 * 2u + 10u], i32(v2752.x)));
												let v2754 = (u32((v2753 > (v2752.x ^ 4294967295u))) + vec2u(v2752.y >> 0u, 0u).x);
												if (v2754 != 0u) {
													atomicAdd(&impulse_sums_[v2736 * 2u + 11u], i32(v2754));
												}
											}
										}
										let v2755 = colliders_[v2724 + 24u];
										if (v2755.w != 4294967295u) {
											let v2756 = v2588 * 2u + v2755.w * 77u;
											let v2757 = bodies_[v2756 + 4u];
											let v2758 = bodies_[v2756 + 5u];
											let v2759 = (v45 - bitcast<f32>(v2757.y));
											let v2760 = (v46 - bitcast<f32>(v2758.x));
											let v2761 = (v47 - bitcast<f32>(v2758.y));
											let v2762 = bodies_[v2756 + 66u];
											let v2763 = (v2760 * 0f);
											let v2764 = (v2761 * 0f);
											let v2765 = (v2763 - v2764);
											let v2766 = (v2759 * 0f);
											let v2767 = (v2761 - v2766);
											let v2768 = (v2766 - v2760);
											let v2769 = bitcast<f32>(v2762.y);
											let v2770 = bodies_[v2756 + 67u];
											let v2771 = bitcast<f32>(v2770.x);
											let v2772 = bitcast<f32>(v2770.y);
											let v2773 = bodies_[v2756 + 68u];
											let v2774 = bitcast<f32>(v2773.x);
											let v2775 = bitcast<f32>(v2773.y);
											let v2776 = bodies_[v2756 + 69u];
											let v2777 = bitcast<f32>(v2776.x);
											let v2778 = bitcast<f32>(v2776.y);
											let v2779 = bodies_[v2756 + 70u];
											let v2780 = bitcast<f32>(v2779.x);
											let v2781 = bitcast<f32>(v2779.y);
											let v2782 = (((v2765 * (((v2769 * v2765) + (v2767 * v2774)) + (v2768 * v2778))) + (v2767 * (((v2771 * v2765) + (v2767 * v2775)) + (v2768 * v2780)))) + (v2768 * (((v2765 * v2772) + (v2767 * v2777)) + (v2768 * v2781))));
											let v2783 = (v2763 - v2761);
											let v2784 = (v2764 - v2766);
											let v2785 = (v2759 - v2763);
											let v2786 = (((v2783 * (((v2769 * v2783) + (v2784 * v2774)) + (v2785 * v2778))) + (v2784 * (((v2783 * v2771) + (v2784 * v2775)) + (v2785 * v2780)))) + (v2785 * (((v2783 * v2772) + (v2784 * v2777)) + (v2785 * v2781))));
											let v2787 = (v2760 - v2764);
											let v2788 = (v2764 - v2759);
											let v2789 = (v2766 - v2763);
											let v2790 = (((v2787 * (((v2769 * v2787) + (v2788 * v2774)) + (v2789 * v2778))) + (v2788 * (((v2771 * v2787) + (v2788 * v2775)) + (v2789 * v2780)))) + (v2789 * (((v2787 * v2772) + (v2788 * v2777)) + (v2789 * v2781))));
											let v2791 = v2587 * 2u + v2601 * 31u;
											let v2792 = wide_from_float(min(max(((v2583 * (bitcast<f32>(v2762.x) + ((v2790 + (v2782 + v2786)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v2793 = u32(atomicAdd(&impulse_sums_[v2791 * 2u + 12u], i32(v2792.x)));
											let v2794 = (u32((v2793 > (v2792.x ^ 4294967295u))) + vec2u(v2792.y >> 0u, 0u).x);
											if (v2794 != 0u) {
												atomicAdd(&impulse_sums_[v2791 * 2u + 13u], i32(v2794));
											}
											let v2795 = u32(atomicAdd(&impulse_sums_[v2791 * 2u + 14u], i32(v2584.x)));
											let v2796 = (u32((v2795 > v2585)) + v2586);
											if (v2796 != 0u) {
												atomicAdd(&impulse_sums_[v2791 * 2u + 15u], i32(v2796));
											}
										}
									}
									let v2797 = (v2596 + 1u);
									let v2798 = stack[0u];
									if (v2797 >= v2798) {
										v2593 = v2718;
										v2594 = v2719;
										v2595 = v2720;
										break;
									}
									else {
										v2589 = v2797;
										v2590 = v2720;
										v2591 = v2719;
										v2592 = v2718;
										continue;
									}
								}
								v2579 = v2595;
								v2580 = v2594;
								v2581 = v2593;
							}
							v2294 = v2579;
							v2295 = v2580;
							v2296 = v2581;
						}
						v2250 = v2294;
						v2251 = v2295;
						v2252 = v2296;
					}
					v2087 = v2250;
					v2088 = v2251;
					v2089 = v2252;
				}
				var v2799 = v2089;
				var v2800 = v2088;
				var v2801 = v2087;
				if v65 {
					let v2802 = stack[0u];
					var v2803 = v2087;
					var v2804 = v2088;
					var v2805 = v2089;
					if ((bitcast<f32>(materials_[v57 + 1u].y) > 5e-06f) & (v2802 != 0u)) {
						let v2806 = (signature_[13u].x == 0u);
						let v2807 = signature_[12u].z;
						let v2808 = bitcast<f32>(signature_[5u].z);
						let v2809 = bitcast<f32>(signature_[5u].w);
						let v2810 = bitcast<f32>(signature_[6u].x);
						let v2811 = (v385 + bitcast<f32>(signature_[1u].y));
						let v2812 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2808 * v2811));
						let v2813 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2809 * v2811));
						let v2814 = ((v47 - bitcast<f32>(signature_[5u].y)) + (v2810 * v2811));
						let v2815 = bitcast<f32>(signature_[6u].y);
						let v2816 = bitcast<f32>(signature_[6u].z);
						let v2817 = bitcast<f32>(signature_[6u].w);
						let v2818 = (v2808 + ((v2816 * v2814) - (v2813 * v2817)));
						let v2819 = (v2809 + ((v2812 * v2817) - (v2815 * v2814)));
						let v2820 = (v2810 + ((v2815 * v2813) - (v2816 * v2812)));
						let v2821 = (v37 * v38);
						let v2822 = signature_[14u].z;
						let v2823 = signature_[13u].z;
						var v2824 = 0u;
						var v2825 = v2087;
						var v2826 = v2088;
						var v2827 = v2089;
						var v2828 = f32();
						var v2829 = f32();
						var v2830 = f32();
						loop {
							let v2831 = v2824;
							let v2832 = v2825;
							let v2833 = v2826;
							let v2834 = v2827;
							let v2835 = v2831 * 2u;
							let v2836 = stack[v2835 * 4u + 1u];
							let v2837 = bitcast<f32>(v2836);
							let v2838 = stack[v2835 * 4u + 2u];
							let v2839 = bitcast<f32>(v2838);
							let v2840 = stack[v2835 * 4u + 3u];
							let v2841 = bitcast<f32>(v2840);
							let v2842 = stack[v2835 * 4u + 4u];
							let v2843 = bitcast<f32>(v2842);
							let v2844 = stack[v2835 * 4u + 5u];
							let v2845 = bitcast<f32>(v2844);
							let v2846 = stack[v2835 * 4u + 6u];
							let v2847 = (v2846 == 4294967295u);
							let v2848 = (!v2847);
							var v2849 = v2820;
							var v2850 = v2819;
							var v2851 = v2818;
							if (!select(v2847, true, v2806)) {
								let v2852 = v2807 + (v2846 & 4095u) * 27u;
								let v2853 = colliders_[v2852 + 22u];
								let v2854 = colliders_[v2852 + 23u];
								let v2855 = bitcast<f32>(v2854.y);
								let v2856 = bitcast<f32>(v2854.z);
								let v2857 = bitcast<f32>(v2854.w);
								let v2858 = colliders_[v2852 + 21u];
								let v2859 = (v45 - bitcast<f32>(v2858.w));
								let v2860 = (v46 - bitcast<f32>(v2853.x));
								let v2861 = (v47 - bitcast<f32>(v2853.y));
								let v2862 = (bitcast<f32>(v2853.z) + ((v2856 * v2861) - (v2857 * v2860)));
								let v2863 = (bitcast<f32>(v2853.w) + ((v2857 * v2859) - (v2855 * v2861)));
								let v2864 = (bitcast<f32>(v2854.x) + ((v2855 * v2860) - (v2856 * v2859)));
								let v2865 = colliders_[v2852 + 2u];
								var v2866 = 0f;
								var v2867 = 0f;
								var v2868 = 0f;
								if (!(bitcast<f32>(v2865.z) == 0f)) {
									let v2869 = stack[v2835 * 4u + 7u];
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
							let v2960 = (((v2837 * (v2834 - v2851)) + (v2839 * (v2833 - v2850))) + (v2841 * (v2832 - v2849)));
							var v2961 = v2834;
							var v2962 = v2833;
							var v2963 = v2832;
							if (!((materials_[v57 + 4u].x != 0u) | (v2960 <= 0f))) {
								var v2964 = v2847;
								if v2848 {
									let v2965 = v2807 + v2846 * 27u;
									let v2966 = colliders_[v2965 + 24u];
									v2964 = (!(bitcast<f32>(v2966.x) >= 0f));
								}
								var v2967 = v2832;
								var v2968 = v2833;
								var v2969 = v2834;
								if v2964 {
									let v2970 = ((v385 * (((v2845 * min(max(((1.6f - (v2843 / v38)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v57 + 1u].y))) / v2821);
									let v2971 = (v2970 / (v2970 + 1f));
									let v2972 = (bitcast<f32>(materials_[v57 + 1u].x) * (v2971 * (-v2960)));
									let v2973 = (v2837 * v2972);
									let v2974 = (v2839 * v2972);
									let v2975 = (v2841 * v2972);
									var v2976 = false;
									if v2848 {
										let v2977 = v2807 + v2846 * 27u;
										let v2978 = colliders_[v2977 + 24u];
										let v2979 = bitcast<f32>(v2978.z);
										if (!(v2979 == 0f)) {
											if (!(((v2975 * v2975) + ((v2973 * v2973) + (v2974 * v2974))) == 0f)) {
												let v2980 = colliders_[v2977 + 21u];
												let v2981 = colliders_[v2977 + 22u];
												let v2982 = (v45 - bitcast<f32>(v2980.w));
												let v2983 = (v46 - bitcast<f32>(v2981.x));
												let v2984 = (v47 - bitcast<f32>(v2981.y));
												let v2985 = (1f / v2979);
												let v2986 = (v2985 * ((v2974 * v2984) - (v2975 * v2983)));
												let v2987 = (v2985 * ((v2975 * v2982) - (v2973 * v2984)));
												let v2988 = (v2985 * ((v2973 * v2983) - (v2974 * v2982)));
												let v2989 = v2822 * 2u + v2846 * 31u;
												let v2990 = wide_from_float(min(max((v2973 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2991 = u32(atomicAdd(&impulse_sums_[v2989 * 2u], i32(v2990.x)));
												let v2992 = (u32((v2991 > (v2990.x ^ 4294967295u))) + vec2u(v2990.y >> 0u, 0u).x);
												if (v2992 != 0u) {
													atomicAdd(&impulse_sums_[v2989 * 2u + 1u], i32(v2992));
												}
												let v2993 = wide_from_float(min(max((v2974 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2994 = u32(atomicAdd(&impulse_sums_[v2989 * 2u + 2u], i32(v2993.x)));
												let v2995 = (u32((v2994 > (v2993.x ^ 4294967295u))) + vec2u(v2993.y >> 0u, 0u).x);
												if (v2995 != 0u) {
													atomicAdd(&impulse_sums_[v2989 * 2u + 3u], i32(v2995));
												}
												let v2996 = wide_from_float(min(max((v2975 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2997 = u32(atomicAdd(&impulse_sums_[v2989 * 2u + 4u], i32(v2996.x)));
												let v2998 = (u32((v2997 > (v2996.x ^ 4294967295u))) + vec2u(v2996.y >> 0u, 0u).x);
												if (v2998 != 0u) {
													atomicAdd(&impulse_sums_[v2989 * 2u + 5u], i32(v2998));
												}
												let v2999 = wide_from_float(min(max((v2986 * 16777216f), (-1e+15f)), 1e+15f));
												let v3000 = u32(atomicAdd(&impulse_sums_[v2989 * 2u + 6u], i32(v2999.x)));
												let v3001 = (u32((v3000 > (v2999.x ^ 4294967295u))) + vec2u(v2999.y >> 0u, 0u).x);
												if (v3001 != 0u) {
													atomicAdd(&impulse_sums_[v2989 * 2u + 7u], i32(v3001));
												}
												let v3002 = wide_from_float(min(max((v2987 * 16777216f), (-1e+15f)), 1e+15f));
												let v3003 = u32(atomicAdd(&impulse_sums_[v2989 * 2u + 8u], i32(v3002.x)));
												let v3004 = (u32((v3003 > (v3002.x ^ 4294967295u))) + vec2u(v3002.y >> 0u, 0u).x);
												if (v3004 != 0u) {
													atomicAdd(&impulse_sums_[v2989 * 2u + 9u], i32(v3004));
												}
												let v3005 = wide_from_float(min(max((v2988 * 16777216f), (-1e+15f)), 1e+15f));
												let v3006 = u32(atomicAdd(&impulse_sums_[v2989 * 2u + 10u], i32(v3005.x)));
												let v3007 = (u32((v3006 > (v3005.x ^ 4294967295u))) + vec2u(v3005.y >> 0u, 0u).x);
												if (v3007 != 0u) {
													atomicAdd(&impulse_sums_[v2989 * 2u + 11u], i32(v3007));
												}
											}
										}
										let v3008 = colliders_[v2977 + 24u];
										v2976 = (v3008.w != 4294967295u);
									}
									if ((v2971 > 0.01f) & v2976) {
										let v3009 = (v2971 * bitcast<f32>(materials_[v57 + 1u].x));
										let v3010 = v2807 + v2846 * 27u;
										let v3011 = colliders_[v3010 + 24u];
										if (v3011.w != 4294967295u) {
											let v3012 = v2823 * 2u + v3011.w * 77u;
											let v3013 = bodies_[v3012 + 4u];
											let v3014 = bodies_[v3012 + 5u];
											let v3015 = (v45 - bitcast<f32>(v3013.y));
											let v3016 = (v46 - bitcast<f32>(v3014.x));
											let v3017 = (v47 - bitcast<f32>(v3014.y));
											let v3018 = ((v2841 * v3016) - (v2839 * v3017));
											let v3019 = ((v2837 * v3017) - (v2841 * v3015));
											let v3020 = ((v2839 * v3015) - (v2837 * v3016));
											let v3021 = bodies_[v3012 + 66u];
											let v3022 = bodies_[v3012 + 67u];
											let v3023 = bodies_[v3012 + 68u];
											let v3024 = bodies_[v3012 + 69u];
											let v3025 = bodies_[v3012 + 70u];
											let v3026 = ((v3018 * (((bitcast<f32>(v3021.y) * v3018) + (v3019 * bitcast<f32>(v3023.x))) + (v3020 * bitcast<f32>(v3024.y)))) + (v3019 * (((bitcast<f32>(v3022.x) * v3018) + (v3019 * bitcast<f32>(v3023.y))) + (v3020 * bitcast<f32>(v3025.x)))));
											let v3027 = v2822 * 2u + v2846 * 31u;
											let v3028 = ((v3009 * (bitcast<f32>(v3021.x) + (v3026 + (v3020 * (((v3018 * bitcast<f32>(v3022.y)) + (v3019 * bitcast<f32>(v3024.x))) + (v3020 * bitcast<f32>(v3025.y))))))) * 16777216f);
											let v3029 = wide_from_float(min(max(v3028, (-1e+15f)), 1e+15f));
											let v3030 = u32(atomicAdd(&impulse_sums_[v3027 * 2u + 12u], i32(v3029.x)));
											let v3031 = (u32((v3030 > (v3029.x ^ 4294967295u))) + vec2u(v3029.y >> 0u, 0u).x);
											if (v3031 != 0u) {
												atomicAdd(&impulse_sums_[v3027 * 2u + 13u], i32(v3031));
											}
											let v3032 = wide_from_float(min(max((v3009 * 16777216f), (-1e+15f)), 1e+15f));
											let v3033 = u32(atomicAdd(&impulse_sums_[v3027 * 2u + 14u], i32(v3032.x)));
											let v3034 = (u32((v3033 > (v3032.x ^ 4294967295u))) + vec2u(v3032.y >> 0u, 0u).x);
											if (v3034 != 0u) {
												atomicAdd(&impulse_sums_[v3027 * 2u + 15u], i32(v3034));
											}
										}
									}
									let v3035 = (v2960 * v2971);
									v2967 = (v2832 - (v2841 * v3035));
									v2968 = (v2833 - (v2839 * v3035));
									v2969 = (v2834 - (v2837 * v3035));
								}
								v2961 = v2969;
								v2962 = v2968;
								v2963 = v2967;
							}
							let v3036 = (v2831 + 1u);
							let v3037 = stack[0u];
							if (v3036 >= v3037) {
								v2828 = v2961;
								v2829 = v2962;
								v2830 = v2963;
								break;
							}
							else {
								v2824 = v3036;
								v2825 = v2963;
								v2826 = v2962;
								v2827 = v2961;
								continue;
							}
						}
						v2803 = v2830;
						v2804 = v2829;
						v2805 = v2828;
					}
					v2799 = v2805;
					v2800 = v2804;
					v2801 = v2803;
				}
				v393 = v2801;
				v394 = v2800;
				v395 = v2799;
				v396 = false;
			}
			var v3038 = v393;
			var v3039 = v394;
			var v3040 = v395;
			if v396 {
				var v3041 = f32();
				var v3042 = f32();
				var v3043 = true;
				if (!(v284 > 0f)) {
					let v3044 = (v49 * 2f);
					let v3045 = ((v3044 * v278) - v282);
					let v3046 = ((v3044 * v277) - v281);
					let v3047 = ((v3044 * v276) - v280);
					let v3048 = (v41 * v41);
					let v3049 = (1f / v3048);
					let v3050 = bitcast<f32>(signature_[1u].w);
					let v3051 = bitcast<f32>(signature_[2u].x);
					let v3052 = bitcast<f32>(signature_[2u].y);
					let v3053 = (((v289 - (sqrt(((v3045 * v3045) + ((v3047 * v3047) + (v3046 * v3046)))) * 2f)) - ((v3049 * (bitcast<f32>(signature_[17u].w) * 2f)) / v38)) - (max((v289 - (v3049 * ((v38 * 12f) * sqrt((((v3050 * v3050) + (v3051 * v3051)) + (v3052 * v3052)))))), 0f) * 0.11f));
					v3041 = ((min(max((2f - (sqrt(((v278 * v278) + ((v277 * v277) + (v276 * v276)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3053, 0f));
					v3042 = v3048;
					v3043 = false;
				}
				var v3054 = v3042;
				var v3055 = v3041;
				if v3043 {
					v3054 = (v41 * v41);
					v3055 = (min((0.4f / (sqrt(((v278 * v278) + ((v277 * v277) + (v276 * v276)))) + 1e-06f)), 1f) * (-v284));
				}
				let v3056 = (v3055 * 2f);
				let v3057 = (v274 * ((v3054 * v39) * v385));
				v3038 = (v55 + (v392 + (v3057 * ((v278 * v3056) - v282))));
				v3039 = (v54 + (v391 + (v3057 * ((v277 * v3056) - v281))));
				v3040 = (v53 + (v390 + (v3057 * ((v276 * v3056) - v280))));
			}
			var v3058 = v3038;
			var v3059 = v3039;
			var v3060 = v3040;
			if (!select(v290, true, (signature_[21u].y != 0u))) {
				let v3061 = neighbor_count_[v73];
				var v3062 = v3040;
				var v3063 = v3039;
				var v3064 = v3038;
				if (v3061 == 4294967295u) {
					let v3065 = signature_[22u].x;
					let v3066 = v3065 + v34;
					let v3067 = point_[v3066];
					let v3068 = (v3067.w + 2654435769u);
					let v3069 = (((v3068 >> 16u) ^ v3068) * 2246822507u);
					let v3070 = (((v3069 >> 13u) ^ v3069) * 3266489909u);
					let v3071 = ((v3070 >> 16u) ^ v3070);
					let v3072 = ((v37 * 3e+01f) * 0.577f);
					let v3073 = (v3072 * ((f32((v3071 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3074 = (v3072 * ((f32(((v3071 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3075 = (v3072 * ((f32(((v3070 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3076 = min(max((1f - (((v3038 * v3075) + ((v3040 * v3073) + (v3039 * v3074))) / max(((v3075 * v3075) + ((v3073 * v3073) + (v3074 * v3074))), 1e-30f))), 0f), 1f);
					v3062 = (v3040 + (v3073 * v3076));
					v3063 = (v3039 + (v3074 * v3076));
					v3064 = (v3038 + (v3075 * v3076));
				}
				let v3077 = (v45 + (v385 * v3062));
				let v3078 = (v46 + (v385 * v3063));
				let v3079 = (v47 + (v385 * v3064));
				let v3080 = bitcast<f32>(signature_[1u].y);
				let v3081 = (v37 * 0.98f);
				var v3082 = v3079;
				var v3083 = v3078;
				var v3084 = v3077;
				var v3085 = v3064;
				var v3086 = v3063;
				var v3087 = v3062;
				if v293 {
					let v3088 = bitcast<f32>(signature_[6u].y);
					let v3089 = bitcast<f32>(signature_[6u].z);
					let v3090 = bitcast<f32>(signature_[6u].w);
					let v3091 = (((v3088 * v3088) + (v3089 * v3089)) + (v3090 * v3090));
					var v3092 = f32();
					var v3093 = f32();
					var v3094 = f32();
					var v3095 = f32();
					var v3096 = f32();
					var v3097 = f32();
					var v3098 = f32();
					var v3099 = f32();
					var v3100 = f32();
					var v3101 = true;
					if (!((abs(v3080) * v3091) < 1e-20f)) {
						let v3102 = sqrt(v3091);
						let v3103 = (v3102 * (-v3080));
						let v3104 = (1f / v3102);
						let v3105 = (v3088 * v3104);
						let v3106 = (v3089 * v3104);
						let v3107 = (v3090 * v3104);
						let v3108 = (abs(v3103) < 0.03f);
						var v3109 = f32();
						var v3110 = true;
						if (!v3108) {
							v3109 = sin(v3103);
							v3110 = false;
						}
						var v3111 = v3109;
						if v3110 {
							v3111 = (v3103 * (1f - ((v3103 * v3103) / 6f)));
						}
						let v3112 = select((1f - cos(v3103)), (v3103 * (v3111 * 0.5f)), v3108);
						let v3113 = bitcast<f32>(signature_[2u].z);
						let v3114 = bitcast<f32>(signature_[2u].w);
						let v3115 = bitcast<f32>(signature_[3u].x);
						let v3116 = ((v3106 * v3115) - (v3107 * v3114));
						let v3117 = ((v3107 * v3113) - (v3105 * v3115));
						let v3118 = ((v3105 * v3114) - (v3106 * v3113));
						let v3119 = bitcast<f32>(signature_[3u].y);
						let v3120 = bitcast<f32>(signature_[3u].z);
						let v3121 = bitcast<f32>(signature_[3u].w);
						let v3122 = ((v3106 * v3121) - (v3107 * v3120));
						let v3123 = ((v3107 * v3119) - (v3105 * v3121));
						let v3124 = ((v3105 * v3120) - (v3106 * v3119));
						let v3125 = bitcast<f32>(signature_[4u].x);
						let v3126 = bitcast<f32>(signature_[4u].y);
						let v3127 = bitcast<f32>(signature_[4u].z);
						let v3128 = ((v3106 * v3127) - (v3107 * v3126));
						let v3129 = ((v3107 * v3125) - (v3105 * v3127));
						let v3130 = ((v3105 * v3126) - (v3106 * v3125));
						v3092 = ((v3127 + (v3111 * v3130)) + (v3112 * ((v3105 * v3129) - (v3106 * v3128))));
						v3093 = ((v3126 + (v3111 * v3129)) + (v3112 * ((v3107 * v3128) - (v3105 * v3130))));
						v3094 = ((v3125 + (v3111 * v3128)) + (v3112 * ((v3106 * v3130) - (v3107 * v3129))));
						v3095 = ((v3121 + (v3111 * v3124)) + (v3112 * ((v3105 * v3123) - (v3106 * v3122))));
						v3096 = ((v3120 + (v3111 * v3123)) + (v3112 * ((v3107 * v3122) - (v3105 * v3124))));
						v3097 = ((v3119 + (v3111 * v3122)) + (v3112 * ((v3106 * v3124) - (v3107 * v3123))));
						v3098 = ((v3113 + (v3111 * v3116)) + (v3112 * ((v3106 * v3118) - (v3107 * v3117))));
						v3099 = ((v3114 + (v3111 * v3117)) + (v3112 * ((v3107 * v3116) - (v3105 * v3118))));
						v3100 = ((v3115 + (v3111 * v3118)) + (v3112 * ((v3105 * v3117) - (v3106 * v3116))));
						v3101 = false;
					}
					var v3131 = v3100;
					var v3132 = v3099;
					var v3133 = v3098;
					var v3134 = v3097;
					var v3135 = v3096;
					var v3136 = v3095;
					var v3137 = v3094;
					var v3138 = v3093;
					var v3139 = v3092;
					if v3101 {
						v3131 = bitcast<f32>(signature_[3u].x);
						v3132 = bitcast<f32>(signature_[2u].w);
						v3133 = bitcast<f32>(signature_[2u].z);
						v3134 = bitcast<f32>(signature_[3u].y);
						v3135 = bitcast<f32>(signature_[3u].z);
						v3136 = bitcast<f32>(signature_[3u].w);
						v3137 = bitcast<f32>(signature_[4u].x);
						v3138 = bitcast<f32>(signature_[4u].y);
						v3139 = bitcast<f32>(signature_[4u].z);
					}
					let v3140 = bitcast<f32>(signature_[5u].z);
					let v3141 = bitcast<f32>(signature_[5u].w);
					let v3142 = bitcast<f32>(signature_[6u].x);
					let v3143 = (bitcast<f32>(signature_[4u].w) - (v3080 * v3140));
					let v3144 = (bitcast<f32>(signature_[5u].x) - (v3080 * v3141));
					let v3145 = (bitcast<f32>(signature_[5u].y) - (v3080 * v3142));
					let v3146 = (v3077 - v3143);
					let v3147 = (v3078 - v3144);
					let v3148 = (v3079 - v3145);
					let v3149 = (((v3133 * v3146) + (v3132 * v3147)) + (v3131 * v3148));
					let v3150 = (((v3134 * v3146) + (v3135 * v3147)) + (v3136 * v3148));
					let v3151 = (((v3137 * v3146) + (v3138 * v3147)) + (v3139 * v3148));
					let v3152 = max((bitcast<f32>(signature_[7u].x) - v3081), 0f);
					let v3153 = max((bitcast<f32>(signature_[7u].y) - v3081), 0f);
					let v3154 = max((bitcast<f32>(signature_[7u].z) - v3081), 0f);
					let v3155 = min(max(v3149, (-v3152)), v3152);
					let v3156 = min(max(v3150, (-v3153)), v3153);
					let v3157 = min(max(v3151, (-v3154)), v3154);
					let v3158 = (v3155 == v3149);
					let v3159 = (v3156 == v3150);
					let v3160 = (v3157 == v3151);
					var v3161 = v3079;
					var v3162 = v3078;
					var v3163 = v3077;
					var v3164 = v3064;
					var v3165 = v3063;
					var v3166 = v3062;
					if (!((v3158 & v3159) & v3160)) {
						let v3167 = ((v3137 * v3157) + ((v3133 * v3155) + (v3134 * v3156)));
						let v3168 = ((v3138 * v3157) + ((v3132 * v3155) + (v3135 * v3156)));
						let v3169 = ((v3139 * v3157) + ((v3131 * v3155) + (v3136 * v3156)));
						let v3170 = (v3140 + ((v3089 * v3169) - (v3090 * v3168)));
						let v3171 = (v3141 + ((v3090 * v3167) - (v3088 * v3169)));
						let v3172 = (v3142 + ((v3088 * v3168) - (v3089 * v3167)));
						let v3173 = (v3062 - v3170);
						let v3174 = (v3063 - v3171);
						let v3175 = (v3064 - v3172);
						let v3176 = (select((-0f), 1f, v3158) * ((v3131 * v3175) + ((v3133 * v3173) + (v3132 * v3174))));
						let v3177 = (select((-0f), 1f, v3159) * ((v3136 * v3175) + ((v3134 * v3173) + (v3135 * v3174))));
						let v3178 = (select((-0f), 1f, v3160) * ((v3139 * v3175) + ((v3137 * v3173) + (v3138 * v3174))));
						v3161 = (v3145 + v3169);
						v3162 = (v3144 + v3168);
						v3163 = (v3143 + v3167);
						v3164 = (v3172 + ((v3139 * v3178) + ((v3131 * v3176) + (v3136 * v3177))));
						v3165 = (v3171 + ((v3138 * v3178) + ((v3132 * v3176) + (v3135 * v3177))));
						v3166 = (v3170 + ((v3137 * v3178) + ((v3133 * v3176) + (v3134 * v3177))));
					}
					v3082 = v3161;
					v3083 = v3162;
					v3084 = v3163;
					v3085 = v3164;
					v3086 = v3165;
					v3087 = v3166;
				}
				var v3179 = true;
				if v371 {
					let v3180 = (v3084 - v45);
					let v3181 = (v3083 - v46);
					let v3182 = (v3082 - v47);
					let v3183 = v370 * 2u + v34;
					let v3184 = nearby_[v3183];
					let v3185 = (bitcast<f32>(v3184.y) - sqrt((((v3180 * v3180) + (v3181 * v3181)) + (v3182 * v3182))));
					var v3186 = true;
					if (!(v3185 > (v37 * select(3.2f, 2.5f, (signature_[8u].z == 0u))))) {
						let v3187 = signature_[23u].x;
						let v3188 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
						let v3189 = v3187 * 4u + v3188;
						near_colliders_[v3189] = v34;
						v3186 = false;
					}
					var v3190 = false;
					if v3186 {
						nearby_[v3183].y = bitcast<u32>(v3185);
						v3190 = true;
					}
					v3179 = v3190;
				}
				var v3191 = v3062;
				var v3192 = v3063;
				var v3193 = v3064;
				if v3179 {
					let v3194 = signature_[22u].x;
					let v3195 = v3194 + v34;
					point_[v3195].x = bitcast<u32>(v3084);
					point_[v3195].y = bitcast<u32>(v3083);
					point_[v3195].z = bitcast<u32>(v3082);
					v3191 = v3087;
					v3192 = v3086;
					v3193 = v3085;
				}
				v3058 = min(max(v3193, (-1e+15f)), 1e+15f);
				v3059 = min(max(v3192, (-1e+15f)), 1e+15f);
				v3060 = min(max(v3191, (-1e+15f)), 1e+15f);
			}
			let v3196 = signature_[24u].x;
			let v3197 = v3196 + v34;
			motion_next_[v3197] = vec4u(bitcast<u32>(v3060), bitcast<u32>(v3059), bitcast<u32>(v3058), v52.w);
		}
	}
}
